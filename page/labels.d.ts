// The program writes labels.js, from locales/.
declare const labels: Record<string, Record<import("./types.js").Label, string>>;
export default labels;

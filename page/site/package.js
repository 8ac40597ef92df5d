// A SCORM 1.2 package: the single file, and the manifest that tells a platform to launch it.

import { strToU8, zipSync } from "fflate";
import { newToken } from "../core/memory.js";
import { copy } from "./files.js";

const PAGE = "index.html";

/** @param {string} title */
function manifest(title) {
  // The schema allows a title 200 characters.
  const escaped = [...title]
    .slice(0, 200)
    .join("")
    .replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hangman-${newToken()}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="homework">
    <organization identifier="homework">
      <title>${escaped}</title>
      <item identifier="words" identifierref="game" isvisible="true">
        <title>${escaped}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;
}

/**
 * @param {string} fragment The homework's link.
 * @param {string} title
 */
export async function pack(fragment, title) {
  const page = await copy(fragment, title, true);
  const files = {
    "imsmanifest.xml": strToU8(manifest(title)),
    [PAGE]: new Uint8Array(await page.arrayBuffer()),
  };
  return new Blob([zipSync(files, { level: 1 })], { type: "application/zip" });
}

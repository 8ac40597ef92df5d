//! The scripts that have an alphabet, for lists in a language that is not built in.

use rules::Alphabet;
use rules::unicode::is_letter;

use crate::text::base_letter;

/// A script, as the letters that any of its languages may be expected to have.
pub type Script = &'static str;

const LATIN: Script = "abcdefghijklmnopqrstuvwxyz";
const GREEK: Script = "αβγδεζηθικλμνξοπρςστυφχψω";
const CYRILLIC: Script = "абвгдежзийклмнопрстуфхцчшщъыьэюя";

/// Finds the script that a letter belongs to, by its block in Unicode.
pub fn of(letter: char) -> Option<Script> {
    Some(match base_letter(letter) {
        'A'..='\u{2af}' => LATIN,
        '\u{370}'..='\u{3ff}' => GREEK,
        '\u{400}'..='\u{52f}' => CYRILLIC,
        '\u{530}'..='\u{58f}' => "աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ",
        '\u{590}'..='\u{5ff}' => "אבגדהוזחטיךכלםמןנסעףפץצקרשת",
        '\u{600}'..='\u{6ff}' => "ابةتثجحخدذرزسشصضطظعغفقكلمنهوىي",
        '\u{900}'..='\u{97f}' => "अआइईउऊऋऌऍऎएऐऑऒओऔकखगघङचछजझञटठडढणतथदधनऩपफबभमयरऱलळऴवशषसह",
        '\u{980}'..='\u{9ff}' => "অআইঈউঊঋঌএঐওঔকখগঘঙচছজঝঞটঠডঢণতথদধনপফবভমযরলশষসহ",
        '\u{a00}'..='\u{a7f}' => "ਅਆਇਈਉਊਏਐਓਔਕਖਗਘਙਚਛਜਝਞਟਠਡਢਣਤਥਦਧਨਪਫਬਭਮਯਰਲਲ਼ਵਸ਼ਸਹ",
        '\u{a80}'..='\u{aff}' => "અઆઇઈઉઊઋઌઍએઐઑઓઔકખગઘઙચછજઝઞટઠડઢણતથદધનપફબભમયરલળવશષસહ",
        '\u{b80}'..='\u{bff}' => "அஆஇஈஉஊஎஏஐஒஓஔகஙசஜஞடணதநனபமயரறலளழவஶஷஸஹ",
        '\u{c00}'..='\u{c7f}' => "అఆఇఈఉఊఋఌఎఏఐఒఓఔకఖగఘఙచఛజఝఞటఠడఢణతథదధనపఫబభమయరఱలళఴవశషసహ",
        '\u{c80}'..='\u{cff}' => "ಅಆಇಈಉಊಋಌಎಏಐಒಓಔಕಖಗಘಙಚಛಜಝಞಟಠಡಢಣತಥದಧನಪಫಬಭಮಯರಱಲಳವಶಷಸಹ",
        '\u{d00}'..='\u{d7f}' => "അആഇഈഉഊഋഌഎഏഐഒഓഔകഖഗഘങചഛജഝഞടഠഡഢണതഥദധനഩപഫബഭമയരറലളഴവശഷസഹ",
        '\u{e00}'..='\u{e7f}' => "กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลฦวศษสหฬอฮเแโใไ",
        '\u{e80}'..='\u{eff}' => "ກຂຄຆງຈຉຊຌຍຎຏຐຑຒຓດຕຖທຘນບປຜຝພຟຠມຢຣລວຨຩສຫຬອຮເແໂໃໄ",
        '\u{10a0}'..='\u{10ff}' => "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ",
        _ => return None,
    })
}

/// Names a letter's script, if its letters can be mistaken for those of another.
pub fn name(letter: char) -> &'static str {
    match of(letter) {
        Some(LATIN) => "latin",
        Some(GREEK) => "greek",
        Some(CYRILLIC) => "cyrillic",
        _ => "other",
    }
}

/// Whether all the letters of a text are of scripts that have an alphabet.
pub fn is_known(text: &str) -> bool {
    text.chars()
        .filter(|&c| is_letter(c))
        .all(|c| of(c).is_some())
}

/// Splits a line at the space before the first word in another script than its first letter's.
pub fn at_change(line: &str) -> Option<(&str, &str)> {
    let mut letters = line.char_indices().filter(|&(_, c)| is_letter(c));
    let script = of(letters.next()?.1);
    let (at, _) = letters.find(|&(_, c)| of(c) != script)?;
    Some(line.split_at(line[..at].rfind(' ')?))
}

/// Whether words in this alphabet are written from the right.
pub fn is_right_to_left(alphabet: &Alphabet) -> bool {
    let letters = alphabet.letters();
    let from_the_right = letters
        .iter()
        .filter(|c| ('\u{590}'..='\u{8ff}').contains(c));
    2 * from_the_right.count() > letters.len()
}

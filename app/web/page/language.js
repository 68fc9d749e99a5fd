// Translations, numbers and dates.
/// In the order of Language, each with the browsers' names for it.
const languages = [["en", /^en\b/], ["zh_CN", /^zh\b(?!-(Hant|TW|HK|MO))/], ["pt_BR", /^pt\b/]];
let catalogues;
let catalogue;

function setLanguage(number) {
    catalogues ??= JSON.parse(utf8Decoder.decode(pageFiles.get(":/texts.json")));
    const spoken = navigator.languages.flatMap(tag => languages.filter(([, tags]) => tags.test(tag)));
    const [name] = languages[number - 1] ?? spoken[0] ?? languages[0];
    document.documentElement.lang = name.replace("_", "-");
    const contexts = Object.entries(catalogues[name] ?? {});
    catalogue = new Map(contexts.map(([context, texts]) => [context, new Map(Object.entries(texts))]));
}

const translate = (context, text) => catalogue.get(context)?.get(text) ?? text;

const wholeNumbers = new Intl.NumberFormat();
const fractions = new Intl.NumberFormat([], {maximumSignificantDigits: 6});
const shortDates = new Intl.DateTimeFormat([], {dateStyle: "short", timeZone: "UTC"});

Object.assign(imports, {
    setLanguage,
    translation: (context, text) => give(translate(textAt(context), textAt(text))),
    localNumber: number => give((Number.isInteger(number) ? wholeNumbers : fractions).format(number)),
    localDate(text) {
        const date = Date.parse(textAt(text));
        give(Number.isNaN(date) ? "" : shortDates.format(date));
    },
    today: () => give(new Date(Date.now() - new Date().getTimezoneOffset() * 60000).toISOString().slice(0, 10)),
});

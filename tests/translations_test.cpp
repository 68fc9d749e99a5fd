#include "core/base/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTranslator>
#include <QXmlStreamReader>

namespace gloam {

struct SourceString {
    QString context;
    QString text;
    QString comment;
};

namespace {

/// Every string that lupdate finds in the sources as they are now.
List<SourceString> sourceStrings()
{
    QXmlStreamReader xml(toQt(readFile(GLOAM_STRINGS)));
    List<SourceString> strings;
    QString context;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"source")
            strings.append({context, xml.readElementText()});
        else if (xml.name() == u"comment")
            strings.last().comment = xml.readElementText();
    }
    return strings;
}

/// The parts that a translation must carry over: numbered places, and file patterns.
QStringList fixedPartsOf(const QString& text)
{
    static const QRegularExpression part("%L?[0-9n]|[*][.][a-z0-9]+");
    QStringList parts;
    for (const auto& match : part.globalMatch(text))
        parts << match.captured();
    parts.sort();
    parts.removeDuplicates();
    return parts;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyStringIsTranslated_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("Portuguese") << "pt_BR";
        QTest::newRow("Chinese") << "zh_CN";
    }

    void everyStringIsTranslated()
    {
        QFETCH(QString, language);
        QTranslator translator;
        QVERIFY(translator.load(":/translations/gloam_" + language));
        QVERIFY(m_strings.size() > 1000);
        QStringList faulty;
        for (const auto& [context, text, comment] : m_strings) {
            const QString translated = translator.translate(context.toUtf8(), text.toUtf8(), comment.toUtf8());
            if (translated.isEmpty() || fixedPartsOf(translated) != fixedPartsOf(text))
                faulty << context + ": " + text;
        }
        QVERIFY2(faulty.isEmpty(), qUtf8Printable(faulty.join('\n')));
    }

    // lupdate can take the `std::` of a return type for the class, and file strings where tr() never looks.
    void lupdateHasNotMistakenAContext()
    {
        for (const SourceString& string : m_strings)
            QVERIFY2(string.context != "gloam" && !string.context.startsWith("std") && !string.context.startsWith('Q'),
                     qUtf8Printable(string.context + ": " + string.text));
    }

private:
    const List<SourceString> m_strings = sourceStrings();
};

GLOAM_SUITE(TranslationsTest)

} // namespace gloam

#include "translations_test.moc"

#include "app/desktop/settings/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>

#include <array>

namespace gloam {

QString catalogueOf(Language language, const QStringList& systemLanguages)
{
    constexpr std::array catalogues{"en", "zh_CN", "pt_BR"};
    if (language != Language::System)
        return catalogues[std::size_t(language) - 1];
    for (const QString& name : systemLanguages) {
        const QLocale wanted(name);
        for (const char* catalogue : catalogues) {
            const QLocale spoken{QString(catalogue)};
            if (spoken.language() == wanted.language() && spoken.script() == wanted.script())
                return catalogue;
        }
    }
    return catalogues.front();
}

void Translations::install(Language language)
{
    const QString catalogue = catalogueOf(language);
    if (catalogue == m_catalogue)
        return;
    m_catalogue = catalogue;
    const auto replace = [](QTranslator& translator, const QString& file, const QString& folder) {
        QCoreApplication::removeTranslator(&translator);
        if (translator.load(file, folder))
            QCoreApplication::installTranslator(&translator);
    };
    replace(m_qt, "qtbase_" + catalogue, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    replace(m_gloam, "gloam_" + catalogue, ":/translations");
}

} // namespace gloam

// The language of everything that Gloam and Qt say.
#pragma once

#include "app/game/settings/settings.h"

#include <QLocale>
#include <QTranslator>

namespace gloam {

/// The locale in the names of the catalogues: "en", "zh_CN" or "pt_BR". For Language::System it is the first of
/// `systemLanguages` that Gloam speaks, or else English.
QString catalogueOf(Language language, const QStringList& systemLanguages = QLocale::system().uiLanguages());

/// Keeps one language installed in the application for as long as it lives.
class Translations {
public:
    explicit Translations(Language language) { install(language); }

    void install(Language language);

private:
    QString m_catalogue;
    QTranslator m_gloam;
    QTranslator m_qt;
};

} // namespace gloam

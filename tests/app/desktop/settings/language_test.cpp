#include "app/desktop/settings/language.h"
#include "tests/support/suite.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace gloam {

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSystemsLanguageIsTheFirstOfItsListThatGloamSpeaks()
    {
        QCOMPARE(catalogueOf(Language::System, {"de-DE", "pt-PT", "en-US"}), "pt_BR");
        QCOMPARE(catalogueOf(Language::System, {"en-GB", "zh-CN"}), "en");
        QCOMPARE(catalogueOf(Language::System, {"zh-Hans-SG"}), "zh_CN");
        QCOMPARE(catalogueOf(Language::System, {"zh-TW"}), "en");
        QCOMPARE(catalogueOf(Language::System, {"C"}), "en");
        QCOMPARE(catalogueOf(Language::Chinese, {"pt-BR"}), "zh_CN");
    }

    void qtsOwnDialogsFollowTheLanguage()
    {
        const auto cancelText = [] {
            return QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text().remove('&');
        };
        Translations translations(Language::Portuguese);
        QCOMPARE(cancelText(), "Cancelar");
        translations.install(Language::English);
        QCOMPARE(cancelText(), "Cancel");
    }
};

GLOAM_SUITE(LanguageTest)

} // namespace gloam

#include "language_test.moc"

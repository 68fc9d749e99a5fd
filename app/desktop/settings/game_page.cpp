#include "app/desktop/settings/game_page.h"

#include "core/authoring/qt/conversions.h"
#include "editor/ui/controls.h"
#include "editor/ui/theme.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QRadioButton>
#include <QSlider>

namespace gloam {
namespace {

/// A headed group of rows, each a control with a remark beside it. The rows of all sections line up.
class SettingsSection : public QWidget {
public:
    explicit SettingsSection(const QString& heading) : m_grid(new QGridLayout(this))
    {
        m_grid->setContentsMargins(0, 0, 0, 10);
        m_grid->setColumnStretch(0, 1);
        m_grid->setColumnStretch(1, 2);
        m_grid->addWidget(plainLabel(heading, "heading"), 0, 0, 1, 2);
    }

    void addRow(QWidget* left, QWidget* right)
    {
        const int row = m_grid->rowCount();
        left->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_grid->addWidget(left, row, 0);
        m_grid->addWidget(right, row, 1);
    }

    void addRow(QWidget* control, const QString& remark = {})
    {
        control->setAccessibleDescription(remark);
        addRow(control, plainLabel(remark, "dim"));
    }

private:
    QGridLayout* m_grid;
};

} // namespace

GamePage::GamePage(SharedSettings& store, QWidget* parent) : QWidget(parent), m_store(store)
{
    setWindowTitle(tr("Game"));
    // With a gamepad, the focus has to be plain from across the room.
    setStyleSheet(QString("QAbstractButton:focus { color: %1 }").arg(theme::accent.name()));
    auto* layout = new QVBoxLayout(this);
    for (QWidget* section : {createDifficulties(), createSoundAndPicture(), createLanguages()}) {
        layout->addWidget(section);
        layout->addStretch();
    }
}

template <class T> QAbstractButton* GamePage::createOption(const QString& text, T Settings::* member, T value)
{
    auto* option = new QRadioButton(text);
    option->setChecked(m_store.current().*member == value);
    connect(option, &QRadioButton::clicked, this,
            [=, this] { m_store.change([=](Settings& settings) { settings.*member = value; }); });
    return option;
}

QAbstractButton* GamePage::createSwitch(const QString& text, bool Settings::* member)
{
    auto* box = new QCheckBox(text);
    box->setChecked(m_store.current().*member);
    connect(box, &QCheckBox::toggled, this,
            [=, this](bool isOn) { m_store.change([=](Settings& settings) { settings.*member = isOn; }); });
    return box;
}

QWidget* GamePage::createDifficulties()
{
    auto* section = new SettingsSection(tr("Difficulty"));
    for (const Difficulty difficulty : difficulties) {
        section->addRow(createOption(toQt(fieldText(choiceOf(difficulty).label)), &Settings::difficulty, difficulty),
                        toQt(summaryOf(difficulty)));
    }
    return section;
}

QWidget* GamePage::createSoundAndPicture()
{
    auto* section = new SettingsSection(tr("Sound and picture"));
    const auto addVolume = [&](const QString& text, int Settings::* member) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setRange(0, 100);
        slider->setSingleStep(5);
        slider->setTracking(false);
        slider->setValue(m_store.current().*member);
        auto* label = new QLabel;
        label->setBuddy(slider);
        const auto showVolume = [label, text](int value) { label->setText(text.arg(value)); };
        showVolume(slider->value());
        connect(slider, &QSlider::sliderMoved, this, showVolume);
        connect(slider, &QSlider::valueChanged, this, [=, this](int value) {
            showVolume(value);
            m_store.change([=](Settings& settings) { settings.*member = value; });
        });
        section->addRow(label, slider);
    };
    addVolume(tr("Effects: %1%"), &Settings::volume);
    addVolume(tr("Music: %1%"), &Settings::musicVolume);
    section->addRow(createSwitch(tr("Full screen"), &Settings::fullScreen), tr("In the game, F11 switches too."));
    section->addRow(createSwitch(tr("Reduced flashing"), &Settings::reducedFlashing),
                    tr("Steady lights, and no blinking or flashes."));
    return section;
}

QWidget* GamePage::createLanguages()
{
    auto* section = new SettingsSection(tr("Language"));
    section->addRow(createOption(toQt(labelOf(Language::System)), &Settings::language, Language::System),
                    tr("The editor changes language at its next start."));
    for (const Language language : {Language::English, Language::Chinese, Language::Portuguese})
        section->addRow(createOption(toQt(labelOf(language)), &Settings::language, language));
    return section;
}

} // namespace gloam

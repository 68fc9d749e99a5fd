#include "app/game/settings_screen.h"

#include "app/game/controls_screen.h"
#include "app/game/game.h"
#include "app/game/loop/drawing.h"

namespace gloam {
namespace {

constexpr double summaryHeight = 32; // of the line under the difficulty

} // namespace

template <class T> void SettingsScreen::set(T Settings::* member, T value)
{
    loop().settingsStore().change([=](Settings& settings) { settings.*member = value; });
}

ScreenButton SettingsScreen::volumeButton(const Message& text, int Settings::* member)
{
    const int volume = loop().settings().*member;
    return {.text = text.arg(volume),
            .adjust = [=, this](int step) { set(member, std::clamp(volume + 5 * step, 0, 100)); },
            .meter = volume / 100.0};
}

ScreenButton SettingsScreen::switchButton(const Message& text, bool Settings::* member)
{
    const bool isOn = loop().settings().*member;
    return {.text = text.arg(isOn ? tr("On") : tr("Off")), .adjust = [=, this](int) { set(member, !isOn); }};
}

ScreenButton SettingsScreen::languageButton()
{
    const Language language = loop().settings().language;
    return {.text = tr("Language: %1").arg(labelOf(language)), .adjust = [=, this](int step) {
                set(&Settings::language, stepped(language, step, int(Language::Portuguese) + 1));
                game().library().clear();
            }};
}

List<ScreenButton> SettingsScreen::buttons()
{
    List<ScreenButton> rest{volumeButton(tr("Effects: %1%"), &Settings::volume),
                            volumeButton(tr("Music: %1%"), &Settings::musicVolume)};
    if (game().window().canFillScreen())
        rest.append(switchButton(tr("Full screen: %1"), &Settings::fullScreen));
    rest.append(switchButton(tr("Reduced flashing: %1"), &Settings::reducedFlashing));
    rest.append(languageButton());
    rest.append({.text = tr("Controls"), .activate = [this] { game().visit<ControlsScreen>(); }});

    const Area room = column(520);
    const Area first(room.left(), room.top() + (stage().isCompact() ? 0 : 48), room.width(), buttonHeight);
    return List{difficultyButton(first)} + stackButtons(rest, first.translated(0, buttonHeight + summaryHeight + 8)) +
           List{backButton()};
}

void SettingsScreen::draw(Painter& painter, const Stage&)
{
    drawHeading(painter);
    const Area difficulty = buttons().first().box;
    drawLine(painter, {difficulty.left(), difficulty.bottom(), difficulty.width(), summaryHeight},
             summaryOf(loop().settings().difficulty), lettering::remark, Align::Centre);
}

} // namespace gloam

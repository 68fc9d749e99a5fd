#include "app/game/controls_screen.h"

#include "app/game/game.h"
#include "app/game/loop/drawing.h"

namespace gloam {
namespace {

constexpr int boxesInRow = 3;
constexpr int boundActions = int(PlayAction::Invulnerable); // that one is the playtest's
constexpr int bindingBoxes = boxesInRow * boundActions;
constexpr int ticksToBind = 8 * ticksPerSecond;

PlayAction actionOfBox(int box)
{
    return PlayAction(box / boxesInRow);
}

/// Empty for the gamepad's box.
std::optional<KeySlot> slotOfBox(int box)
{
    return box % boxesInRow < 2 ? std::optional(KeySlot(box % boxesInRow)) : std::nullopt;
}

} // namespace

Area ControlsScreen::table() const
{
    const Area room = column(820);
    return {room.left(), room.top() + 24, room.width(), (stage().isCompact() ? 52.0 : 46.0) * boundActions};
}

Area ControlsScreen::cell(const Area& table, int row, int column)
{
    const Vec2 pitch{(table.width() + 6) / (boxesInRow + 1), table.height() / boundActions};
    return {table.topLeft() + Vec2{pitch.x * column, pitch.y * row}, pitch - Vec2{6, 6}};
}

std::string ControlsScreen::bindingIn(int box) const
{
    const ActionControls& controls = loop().settings().controls[int(actionOfBox(box))];
    if (const std::optional<KeySlot> slot = slotOfBox(box)) {
        const std::optional<PhysicalKey>& key = controls.keyIn(*slot);
        return key ? key->label() : "–";
    }
    return controls.button ? labelOf(*controls.button) : "–";
}

List<ScreenButton> ControlsScreen::buttons()
{
    const Area rows = table();
    List<ScreenButton> all;
    for (int box = 0; box < bindingBoxes; ++box) {
        const auto await = [this, box] {
            m_awaited = box;
            m_ticksLeft = ticksToBind;
            m_note.clear();
        };
        all.append({labelOf(actionOfBox(box)) + ": " + bindingIn(box),
                    cell(rows, box / boxesInRow, 1 + box % boxesInRow), await, ScreenButton::Look::Own});
    }
    const auto restore = [this] {
        loop().settingsStore().change([](Settings& settings) { settings.controls = defaultControls(); });
        m_awaited.reset();
        m_note.clear();
    };
    const double left = cell(rows, 0, 1).left();
    all.append({tr("Restore default controls"), {left, rows.bottom() + 6, rows.right() - left, buttonHeight}, restore});
    all.append(backButton());
    return all;
}

double ControlsScreen::foot()
{
    return MenuScreen::foot() + 56; // so that the note hides nothing
}

std::string ControlsScreen::note() const
{
    if (!m_awaited)
        return m_note.empty() ? tr("Choose a box, then press the key or button. Delete clears one.") : m_note;
    const Message request = slotOfBox(*m_awaited) ? tr("Press a key for “%1”, or Esc to give up.")
                                                  : tr("Press a gamepad button for “%1”, or Esc to give up.");
    return request.arg(labelOf(actionOfBox(*m_awaited)));
}

void ControlsScreen::draw(Painter& painter, const Stage& stage)
{
    drawHeading(painter);
    const Area rows = table();
    int column = 0;
    for (const Message& caption : {tr("Key"), tr("Other key"), tr("Gamepad")})
        drawLine(painter, cell(rows, -1, ++column).adjusted(0, 16, 0, 4), caption, lettering::caption, Align::Centre);
    for (int row = 0; row < boundActions; ++row)
        drawFitted(painter, cell(rows, row, 0), labelOf(PlayAction(row)), lettering::body, 14);
    for (int box = 0; box < bindingBoxes; ++box) {
        const Area plate = cell(rows, box / boxesInRow, 1 + box % boxesInRow);
        const bool isAwaited = box == m_awaited;
        const bool isLit = box == current() && !isAwaited;
        painter.drawPlate(plate, isLit ? Ink(palette::accent) : Ink(palette::field, 205),
                          isLit || isAwaited ? palette::accent : palette::border);
        if (isAwaited) {
            drawMeter(painter, Area::around(plate.centre(), {plate.width() - 32, 6}), double(m_ticksLeft) / ticksToBind,
                      palette::accent);
        } else {
            drawFitted(painter, plate.adjusted(6, 1, -6, -1), bindingIn(box),
                       {17, Weight::Medium, isLit ? palette::backdrop : palette::text}, 13, Align::Centre);
        }
    }
    const bool isNews = m_awaited || !m_note.empty();
    if (!isNews && scroll() < mostScroll())
        return;
    const Area plate(rows.left(), std::min(stage.bounds.bottom(), foot()) - 60, rows.width(), 50);
    if (isNews)
        painter.drawPlate(plate, palette::panel, palette::accent);
    drawFitted(painter, plate.adjusted(12, 2, -12, -2), note(),
               {16, Weight::Normal, isNews ? lettering::bright : palette::dimText}, 13, Align::Centre);
}

void ControlsScreen::tick()
{
    MenuScreen::tick();
    if (m_awaited && --m_ticksLeft == 0)
        m_awaited.reset();
}

void ControlsScreen::clear(int box)
{
    if (const std::optional<KeySlot> slot = slotOfBox(box))
        m_note = loop().settingsStore().rebind(actionOfBox(box), *slot, {});
    else
        m_note = loop().settingsStore().rebind(actionOfBox(box), {});
}

bool ControlsScreen::capture(const PhysicalKey& key)
{
    const std::optional<int> box = std::exchange(m_awaited, {});
    if (!box) {
        const bool clears = (key.name == "Del" || key.name == "Backspace") && *current() < bindingBoxes &&
                            !menuCommandOf(loop().settings().controls, key);
        if (clears)
            clear(*current());
        return clears;
    }
    if (const std::optional<KeySlot> slot = slotOfBox(*box); slot && key.name != "Esc")
        m_note = loop().settingsStore().rebind(actionOfBox(*box), *slot, key);
    return true;
}

bool ControlsScreen::capture(PadButton button)
{
    if (!m_awaited || button >= PadButton::StickUp)
        return m_awaited.has_value();
    if (!slotOfBox(*m_awaited))
        m_note = loop().settingsStore().rebind(actionOfBox(*m_awaited), button);
    m_awaited.reset();
    return true;
}

} // namespace gloam

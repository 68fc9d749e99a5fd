#include "editor/keyboard_layout.h"

#include <QDeadlineTimer>
#include <QGuiApplication>

#include <xkbcommon/xkbcommon-compose.h>
#include <xkbcommon/xkbcommon-x11.h>

namespace gloam {
namespace {

constexpr int lastScanCode = 255;

xkb_context* xkbContext()
{
    static const std::shared_ptr<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_ENVIRONMENT_NAMES),
                                                      xkb_context_unref);
    return context.get();
}

/// A dead key has no character of its own. Pressed twice, it types the accent that is printed on it.
xkb_keysym_t accentOf(xkb_keysym_t deadKey)
{
    static const std::shared_ptr<xkb_compose_table> table(
        xkb_compose_table_new_from_locale(xkbContext(), "en_US.UTF-8", XKB_COMPOSE_COMPILE_NO_FLAGS),
        xkb_compose_table_unref);
    if (!table)
        return XKB_KEY_NoSymbol;
    const std::shared_ptr<xkb_compose_state> state(xkb_compose_state_new(table.get(), XKB_COMPOSE_STATE_NO_FLAGS),
                                                   xkb_compose_state_unref);
    xkb_compose_state_feed(state.get(), deadKey);
    xkb_compose_state_feed(state.get(), deadKey);
    return xkb_compose_state_get_one_sym(state.get());
}

} // namespace

KeyboardLayout::KeyboardLayout(const char* name)
{
    const xkb_rule_names names{.layout = name};
    m_keymap.reset(xkb_keymap_new_from_names(xkbContext(), &names, XKB_KEYMAP_COMPILE_NO_FLAGS), xkb_keymap_unref);
}

KeyboardLayout KeyboardLayout::current()
{
    static KeyboardLayout layout;
    static QDeadlineTimer freshness;
    const QString platform = QGuiApplication::platformName();
    if (freshness.hasExpired() && (platform == "xcb" || platform.startsWith("wayland"))) {
        layout = fromServer();
        freshness.setRemainingTime(std::chrono::seconds(1));
    }
    return layout;
}

/// The connection is not Qt's, so that under Wayland it reaches Xwayland, which has the compositor's keymap.
KeyboardLayout KeyboardLayout::fromServer()
{
    static const std::shared_ptr<xcb_connection_t> server(xcb_connect(nullptr, nullptr), xcb_disconnect);
    static const bool hasXkb =
        xkb_x11_setup_xkb_extension(server.get(), XKB_X11_MIN_MAJOR_XKB_VERSION, XKB_X11_MIN_MINOR_XKB_VERSION,
                                    XKB_X11_SETUP_XKB_EXTENSION_NO_FLAGS, nullptr, nullptr, nullptr, nullptr) != 0;
    if (!hasXkb)
        return {};
    const int device = xkb_x11_get_core_keyboard_device_id(server.get());
    KeyboardLayout layout;
    layout.m_keymap.reset(
        xkb_x11_keymap_new_from_device(xkbContext(), server.get(), device, XKB_KEYMAP_COMPILE_NO_FLAGS),
        xkb_keymap_unref);
    if (!layout.m_keymap)
        return {};
    const std::shared_ptr<xkb_state> state(xkb_x11_state_new_from_device(layout.m_keymap.get(), server.get(), device),
                                           xkb_state_unref);
    if (state)
        layout.m_group = xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE);
    return layout;
}

const KeyboardLayout& KeyboardLayout::american()
{
    static const KeyboardLayout layout("us");
    return layout;
}

QString KeyboardLayout::labelAt(int scanCode) const
{
    const xkb_keysym_t* symbols = nullptr;
    if (!m_keymap || xkb_keymap_key_get_syms_by_level(m_keymap.get(), scanCode, m_group, 0, &symbols) != 1)
        return {};
    const bool isDead = *symbols >= XKB_KEY_dead_grave && *symbols <= XKB_KEY_dead_greek;
    const char32_t character = QChar::toUpper(char32_t(xkb_keysym_to_utf32(isDead ? accentOf(*symbols) : *symbols)));
    return QChar::isPrint(character) && !QChar::isSpace(character) ? QString::fromUcs4(&character, 1) : QString();
}

int KeyboardLayout::scanCodeOf(const QString& label) const
{
    for (int scanCode = 1; scanCode <= lastScanCode && !label.isEmpty(); ++scanCode) {
        if (labelAt(scanCode) == label)
            return scanCode;
    }
    return 0;
}

int KeyboardLayout::latinKey(int key, int scanCode) const
{
    const QString inAmerica = american().labelAt(scanCode);
    if (key >= Qt::Key_Escape || inAmerica.isEmpty())
        return key;
    // Greek and Hebrew have punctuation on a few of the letter keys, and Thai has marks.
    const bool isForeign = QChar::isLetter(key) ? QChar::script(key) != QChar::Script_Latin
                                                : m_keymap && inAmerica[0].isLetter() && scanCodeOf(inAmerica) == 0;
    return isForeign ? inAmerica[0].unicode() : key;
}

} // namespace gloam

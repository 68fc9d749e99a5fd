// KeyboardLayout on a system with XKB.
#include "editor/ui/keyboard_layout.h"

#include <QAbstractNativeEventFilter>
#include <QGuiApplication>
#include <QPointer>

#include <xkbcommon/xkbcommon-compose.h>
#include <xkbcommon/xkbcommon-x11.h>

// The header is C, and has members of this name.
#define explicit explicit_ // NOLINT
#include <xcb/xkb.h>
#undef explicit

#include <memory>

namespace gloam {
namespace {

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

/// `group` is one of the keymap's layouts. `keymap` may be null.
QMap<int, QString> labelsOf(xkb_keymap* keymap, xkb_layout_index_t group)
{
    constexpr int lastScanCode = 255;
    QMap<int, QString> labels;
    for (int scanCode = 1; keymap && scanCode <= lastScanCode; ++scanCode) {
        const xkb_keysym_t* symbols = nullptr;
        const int count = xkb_keymap_key_get_syms_by_level(keymap, scanCode, group, 0, &symbols);
        if (count != 1)
            continue;
        const bool isDead = *symbols >= XKB_KEY_dead_grave && *symbols <= XKB_KEY_dead_greek;
        const char32_t character =
            QChar::toUpper(char32_t(xkb_keysym_to_utf32(isDead ? accentOf(*symbols) : *symbols)));
        if (QChar::isPrint(character) && !QChar::isSpace(character))
            labels[scanCode] = QString::fromUcs4(&character, 1);
    }
    return labels;
}

/// Reads the X server's layout, and again whenever it changes. Qt has asked for the events that tell of that.
class LayoutWatcher : public QObject, public QAbstractNativeEventFilter {
public:
    explicit LayoutWatcher(xcb_connection_t* server) : QObject(qApp), m_server(server)
    {
        const int hasXkb =
            xkb_x11_setup_xkb_extension(server, XKB_X11_MIN_MAJOR_XKB_VERSION, XKB_X11_MIN_MINOR_XKB_VERSION,
                                        XKB_X11_SETUP_XKB_EXTENSION_NO_FLAGS, nullptr, nullptr, &m_xkbEvent, nullptr);
        if (hasXkb == 0)
            return;
        read();
        qApp->installNativeEventFilter(this);
    }

    bool nativeEventFilter(const QByteArray&, void* message, qintptr*) override
    {
        // Every XKB event begins as this one does.
        const auto& event = *static_cast<const xcb_xkb_state_notify_event_t*>(message);
        if (event.response_type != m_xkbEvent)
            return false;
        const bool isNewKeymap = event.xkbType == XCB_XKB_NEW_KEYBOARD_NOTIFY || event.xkbType == XCB_XKB_MAP_NOTIFY;
        const bool isNewGroup =
            event.xkbType == XCB_XKB_STATE_NOTIFY && (event.changed & XCB_XKB_STATE_PART_GROUP_STATE) != 0;
        if (isNewKeymap || isNewGroup)
            read();
        return false;
    }

private:
    void read()
    {
        const int device = xkb_x11_get_core_keyboard_device_id(m_server);
        const std::shared_ptr<xkb_keymap> keymap(
            xkb_x11_keymap_new_from_device(xkbContext(), m_server, device, XKB_KEYMAP_COMPILE_NO_FLAGS),
            xkb_keymap_unref);
        if (!keymap)
            return;
        const std::shared_ptr<xkb_state> state(xkb_x11_state_new_from_device(keymap.get(), m_server, device),
                                               xkb_state_unref);
        const xkb_layout_index_t group =
            state ? xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE) : 0;
        Keyboard::instance().setLayout(KeyboardLayout(labelsOf(keymap.get(), group)));
    }

    xcb_connection_t* m_server;
    std::uint8_t m_xkbEvent = 0; // the response type of XKB's events
};

} // namespace

KeyboardLayout::KeyboardLayout(const char* name)
{
    const xkb_rule_names names{.layout = name};
    const std::shared_ptr<xkb_keymap> keymap(
        xkb_keymap_new_from_names(xkbContext(), &names, XKB_KEYMAP_COMPILE_NO_FLAGS), xkb_keymap_unref);
    m_labels = labelsOf(keymap.get(), 0);
}

void Keyboard::followSystem()
{
    static QPointer<LayoutWatcher> watcher;
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    xcb_connection_t* server = x11 ? x11->connection() : nullptr; // the offscreen platform has the interface alone
    if (server && !watcher)
        watcher = new LayoutWatcher(server);
}

int KeyboardLayout::scanCodeOffset()
{
    return 8;
}

} // namespace gloam

// KeyboardLayout on Windows, where scan codes are the PC's own.
#include "editor/ui/keyboard_layout.h"

#include <QGuiApplication>
#include <QInputMethod>
#include <QPointer>

#include <array>

#include <windows.h>

namespace gloam {
namespace {

/// A dead key gives the accent that is printed on it.
QMap<int, QString> labelsOf(HKL layout)
{
    constexpr UINT lastScanCode = 0x7f;
    constexpr UINT leaveDeadKeysAlone = 4;
    constexpr std::array<BYTE, 256> nothingHeld{};
    QMap<int, QString> labels;
    for (UINT scanCode = 1; scanCode <= lastScanCode; ++scanCode) {
        const UINT key = MapVirtualKeyExW(scanCode, MAPVK_VSC_TO_VK, layout);
        std::array<wchar_t, 4> typed{};
        const int count =
            ToUnicodeEx(key, scanCode, nothingHeld.data(), typed.data(), typed.size(), leaveDeadKeysAlone, layout);
        const QChar character = QChar(typed.front()).toUpper();
        if (std::abs(count) == 1 && character.isPrint() && !character.isSpace())
            labels[int(scanCode)] = character;
    }
    return labels;
}

} // namespace

KeyboardLayout::KeyboardLayout(const char*) {}

void Keyboard::followSystem()
{
    static QPointer<QObject> watcher;
    if (watcher || QGuiApplication::platformName() != "windows")
        return;
    const auto read = [] { instance().setLayout(KeyboardLayout(labelsOf(GetKeyboardLayout(0)))); };
    watcher = new QObject(qApp);
    connect(QGuiApplication::inputMethod(), &QInputMethod::localeChanged, watcher, read);
    read();
}

int KeyboardLayout::scanCodeOffset()
{
    return 0;
}

} // namespace gloam

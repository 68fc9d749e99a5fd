#include "app/settings/physical_key.h"

#include "core/base/describe.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QKeySequence>

namespace gloam {
namespace {

/// The letters of a US keyboard, each at the index of its PC scan code.
constexpr std::string_view usLetters = "................QWERTYUIOP....ASDFGHJKL.....ZXCVBNM";

/// What the window system adds to a PC scan code. macOS reports none.
#if defined(Q_OS_WIN)
constexpr int scanCodeOffset = 0;
#else
constexpr int scanCodeOffset = 8;
#endif

bool isNonLatinLetter(int key)
{
    return key < Qt::Key_Escape && QChar::isLetter(key) && QChar::script(key) != QChar::Script_Latin;
}

} // namespace

PhysicalKey PhysicalKey::of(const QKeyEvent& event)
{
    const int scanCode = int(event.nativeScanCode());
    const auto place = std::size_t(scanCode - scanCodeOffset);
    int key = event.key();
    if (isNonLatinLetter(key) && place < usLetters.size() && usLetters[place] != '.')
        key = QChar::fromLatin1(usLetters[place]).unicode();
    return {named(Qt::Key(key)).name, scanCode};
}

PhysicalKey PhysicalKey::named(Qt::Key key)
{
    // Qt spells the keys that it has no name for, such as dead keys, as broken characters.
    const QString name = QKeySequence(key).toString();
    const bool isSpelled = !name.isEmpty() && name.isValidUtf16() && name.front().isPrint();
    return {isSpelled ? name : QString()};
}

PhysicalKey PhysicalKey::placedLike(char letter)
{
    return {QChar::fromLatin1(letter), int(usLetters.find(letter)) + scanCodeOffset};
}

bool PhysicalKey::isSameAs(const PhysicalKey& other) const
{
    return scanCode != 0 && other.scanCode != 0 ? scanCode == other.scanCode
                                                : name.compare(other.name, Qt::CaseInsensitive) == 0;
}

QString PhysicalKey::label() const
{
    static const QMap<QString, QString> symbols{{"Up", "↑"}, {"Down", "↓"}, {"Left", "←"}, {"Right", "→"}};
    if (name.isEmpty())
        return QCoreApplication::translate("Controls", "Key %1").arg(scanCode);
    if (name == "Return")
        return QKeySequence(Qt::Key_Enter).toString(QKeySequence::NativeText);
    const QString translated = QKeySequence(name, QKeySequence::PortableText).toString(QKeySequence::NativeText);
    return symbols.value(name, translated.isEmpty() ? name : translated);
}

const Schema& PhysicalKey::schema()
{
    static const Schema schema = describe<PhysicalKey>(
        "key", "",
        {
            field(&PhysicalKey::name, "name", "").required(),
            field(&PhysicalKey::scanCode, "scan_code", "").range(0, std::numeric_limits<int>::max()),
        });
    return schema;
}

void RepeatDetector::noteRelease(const QKeyEvent& release)
{
    m_released = PhysicalKey::of(release);
    m_releaseTime = release.timestamp();
}

bool RepeatDetector::isRepeat(const QKeyEvent& press) const
{
    return press.isAutoRepeat() || (press.timestamp() != 0 && press.timestamp() == m_releaseTime &&
                                    m_released.isSameAs(PhysicalKey::of(press)));
}

} // namespace gloam

#include "app/settings/physical_key.h"

#include "core/schema/describe.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QKeySequence>

namespace gloam {

PhysicalKey PhysicalKey::of(const QKeyEvent& event)
{
    const int scanCode = int(event.nativeScanCode());
    return {named(Qt::Key(Keyboard::instance().layout().latinKey(event.key(), scanCode))).name, scanCode};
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
    const QString name = QChar::fromLatin1(letter);
    return {name, KeyboardLayout::american().scanCodeOf(name)};
}

bool PhysicalKey::isSameAs(const PhysicalKey& other) const
{
    return scanCode != 0 && other.scanCode != 0 ? scanCode == other.scanCode
                                                : name.compare(other.name, Qt::CaseInsensitive) == 0;
}

QString PhysicalKey::label(const KeyboardLayout& layout) const
{
    // A letter that the layout lacks is typed by the key where a US keyboard has it.
    const bool isLacking = scanCode == 0 && name.size() == 1 && name[0].isLetter() && layout.scanCodeOf(name) == 0;
    if (QString printed = layout.labelAt(isLacking ? KeyboardLayout::american().scanCodeOf(name) : scanCode);
        !printed.isEmpty())
        return printed;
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

// The game's keys, dates and files, on Qt.
#include "app/game/host/host.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/error.h"
#include "editor/ui/keyboard_layout.h"

#include <QDateTime>
#include <QDebug>
#include <QDir>
#include <QKeySequence>
#include <QLockFile>

namespace gloam {

std::string host::keyLabel(const std::string& name, int scanCode)
{
    const KeyboardLayout& layout = Keyboard::instance().layout();
    const QString key = toQt(name);
    // A letter that the layout lacks is typed by the key where a US keyboard has it.
    const bool isLacking = scanCode == 0 && key.size() == 1 && key[0].isLetter() && layout.scanCodeOf(key) == 0;
    QString label = layout.labelAt(isLacking ? KeyboardLayout::american().scanCodeOf(key) : scanCode);
    if (label.isEmpty())
        label = QKeySequence(key == "Return" ? "Enter" : key, QKeySequence::PortableText)
                    .toString(QKeySequence::NativeText);
    return label.isEmpty() ? name : fromQt(label);
}

int host::scanCodeOf(char letter)
{
    return KeyboardLayout::american().scanCodeOf(QChar::fromLatin1(letter));
}

std::string host::today()
{
    return fromQt(QDate::currentDate().toString(Qt::ISODate));
}

std::string host::localDate(const std::string& date)
{
    return fromQt(QLocale().toString(QDate::fromString(toQt(date), Qt::ISODate), QLocale::ShortFormat));
}

void host::log(const std::string& message)
{
    qWarning().noquote() << toQt(message);
}

bool host::fileExists(const std::string& path)
{
    return QFile::exists(toQt(path));
}

void host::makeFolderFor(const std::string& path)
{
    QFileInfo(toQt(path)).dir().mkpath(".");
}

bool host::renameFile(const std::string& path, const std::string& newPath)
{
    return QFile::rename(toQt(path), toQt(newPath));
}

std::shared_ptr<void> host::lockFile(const std::string& path)
{
    using namespace std::chrono_literals;
    const auto lock = std::make_shared<QLockFile>(toQt(path) + ".lock");
    lock->setStaleLockTime(2s); // for what a crash leaves behind; Qt never takes a lock from a running program
    lock->tryLock(10s);
    // Any other error means that nothing can be written in the folder, and saving then names the cause.
    if (lock->error() == QLockFile::LockFailedError)
        throw Error(translate("Settings", "another Gloam is keeping it locked"), {}, path);
    return lock;
}

} // namespace gloam

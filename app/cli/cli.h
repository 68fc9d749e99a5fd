// The command line: finds the command that the arguments name, runs it, and turns its errors into an exit status.
#pragma once

#include <QStringList>

#include <functional>
#include <iosfwd>

namespace gloam {

/// How `gloam [LEVEL]` and `gloam play [LEVEL]` are carried out. Each is given the path, or an empty string, and
/// returns when its window has closed. An Error that it throws is reported like any command's.
struct Windows {
    std::function<void(const QString& path)> edit;
    std::function<void(const QString& path)> play;
};

/// Whether these arguments open a window. If not, call runWithoutDisplay().
bool needsDisplay(const QStringList& arguments);

/// Lets the QGuiApplication that is made next, which pictures need for their fonts, start on a machine with no desktop.
void runWithoutDisplay();

/// Calls `makeApplication`. Where Qt would abort in it for want of a display, `refuse` is given the cause, and exits.
void connectToDisplay(const std::function<void()>& makeApplication, void (*refuse)(const QString& cause));

/// `arguments` start with the program's name, and may hold Qt's own options. Returns the exit status.
int runCommandLine(const QStringList& arguments, const Windows& windows, std::ostream& results, std::ostream& messages);

} // namespace gloam

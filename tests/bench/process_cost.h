// What a whole program takes.
#pragma once

#include "core/base/files.h"
#include "tests/bench/bench.h"

#include <QProcess>
#include <QTemporaryDir>

namespace gloam::bench {

struct Cost {
    double seconds = 0; // of processor time, start-up included
    double peakBytes = 0;
};

/// GNU time measures it, since a process that this large one starts directly inherits its peak memory.
inline Cost costOf(const QStringList& command, const QTemporaryDir& folder)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("XDG_CONFIG_HOME", folder.path());
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.start("time", QStringList{"--format=%U %S %M", "--output=cost"} + command);
    require(process.waitForFinished(-1) && process.exitCode() == 0, command.first() + " failed");
    const QList<QByteArray> figures = QByteArray::fromStdString(readFile(fromQt(folder.filePath("cost")))).split(' ');
    return {figures.at(0).toDouble() + figures.at(1).toDouble(), figures.at(2).toDouble() * 1024};
}

} // namespace gloam::bench

// The ways in which this system asks a process to end.
#pragma once

#include <QMap>
#include <QString>

namespace gloam::test {

/// Their names, and the exit code that QProcess then tells.
QMap<QString, int> endRequests();

/// Whatever started the tests may ignore some of them.
void heedEndRequests();

void requestEnd(const QString& name);

} // namespace gloam::test

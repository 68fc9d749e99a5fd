// Reading and writing whole files. Every file that Gloam saves goes through saveFile().
#pragma once

#include <QByteArray>
#include <QString>

namespace gloam {

/// Throws an Error that names the file if it cannot be read or is over the size limit.
QByteArray readFile(const QString& path);

/// Replaces the file in one step. On failure it throws an Error that names the cause, and any old file is as it was.
/// A pipe or a device is written to instead.
void saveFile(const QString& path, const QByteArray& bytes);

} // namespace gloam

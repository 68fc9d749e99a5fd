// Finds what a misspelt word was meant to be.
#pragma once

#include <QStringList>

namespace gloam {

/// How many letters must be added, dropped or changed to turn one word into the other. Letter case does not count.
int editDistance(const QString& from, const QString& to);

/// The first of the least distant among `words`, which must not be empty.
QString nearestWord(const QString& word, const QStringList& words);

} // namespace gloam

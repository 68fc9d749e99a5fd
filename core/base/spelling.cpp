#include "core/base/spelling.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace gloam {

int editDistance(const QString& from, const QString& to)
{
    std::vector<int> row(std::size_t(to.size()) + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        int diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const int changed = diagonal + int(letter.toLower() != to[qsizetype(at) - 1].toLower());
            diagonal = std::exchange(row[at], std::min({changed, row[at] + 1, row[at - 1] + 1}));
        }
    }
    return row.back();
}

QString nearestWord(const QString& word, const QStringList& words)
{
    return *std::ranges::min_element(words, {}, [&](const QString& other) { return editDistance(word, other); });
}

} // namespace gloam

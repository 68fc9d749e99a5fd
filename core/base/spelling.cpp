#include "core/base/spelling.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace gloam {

int editDistance(const std::string& from, const std::string& to)
{
    const std::u32string wanted = charactersOf(lowercased(to));
    std::vector<int> row(wanted.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char32_t letter : charactersOf(lowercased(from))) {
        int diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const int changed = diagonal + int(letter != wanted[at - 1]);
            diagonal = std::exchange(row[at], std::min({changed, row[at] + 1, row[at - 1] + 1}));
        }
    }
    return row.back();
}

std::string nearestWord(const std::string& word, const Strings& words)
{
    return *std::ranges::min_element(words, {}, [&](const std::string& other) { return editDistance(word, other); });
}

} // namespace gloam

#include "core/render/art/emblems.h"

#include "core/render/art/figure.h"

namespace gloam {

Emblems::Emblems(const Level& level)
{
    for (const Token& token : level.tokens) {
        if (token.kind == TokenKind::Key)
            m_numbers.try_emplace(token.key, int(m_numbers.size()));
    }
}

std::uint8_t Emblems::of(const std::string& key) const
{
    if (key.empty())
        return 0;
    const auto found = m_numbers.find(key);
    return 1 + (found != m_numbers.end() ? found->second : int(m_numbers.size())) % emblemCount;
}

} // namespace gloam

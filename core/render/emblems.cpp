#include "core/render/emblems.h"

#include "core/render/figure.h"

namespace gloam {

Emblems::Emblems(const Level& level)
{
    for (const Token& token : level.tokens) {
        if (token.kind == TokenKind::Key && !m_numbers.contains(token.key))
            m_numbers.insert(token.key, int(m_numbers.size()));
    }
}

std::uint8_t Emblems::of(const QString& key) const
{
    return key.isEmpty() ? 0 : 1 + m_numbers.value(key, int(m_numbers.size())) % emblemCount;
}

} // namespace gloam

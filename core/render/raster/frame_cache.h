// Keeps what is costly to make for as long as each frame asks for it.
#pragma once

#include <map>
#include <utility>

namespace gloam {

template <class Key, class Value> class FrameCache {
public:
    /// Drops what the last frame did not use.
    void beginFrame() { m_earlier = std::exchange(m_current, {}); }

    Value& get(const Key& key, auto make)
    {
        m_current.insert(m_earlier.extract(key));
        const auto found = m_current.find(key);
        return (found != m_current.end() ? found : m_current.emplace(key, make()).first)->second;
    }

private:
    std::map<Key, Value> m_current;
    std::map<Key, Value> m_earlier;
};

} // namespace gloam

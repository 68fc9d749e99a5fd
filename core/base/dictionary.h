// Values by name, in the order of their names. Copies share their entries until one is changed.
#pragma once

#include "core/base/copy_on_write.h"
#include "core/base/text.h"

#include <map>

namespace gloam {

/// Iterating gives pairs of a name and a value. The order is part of the rules and of stored hashes; see NameOrder.
template <class T> class Dictionary {
public:
    using Entries = std::map<std::string, T, NameOrder>;

    Dictionary() = default;
    Dictionary(std::initializer_list<typename Entries::value_type> entries) : m_entries(Entries(entries)) {}

    std::ptrdiff_t size() const { return std::ssize(m_entries.read()); }
    bool isEmpty() const { return m_entries.read().empty(); }
    bool isSharedWith(const Dictionary& other) const { return m_entries.isSharedWith(other.m_entries); }

    auto begin() const { return m_entries.read().begin(); }
    auto end() const { return m_entries.read().end(); }
    auto begin() { return m_entries.write().begin(); }
    auto end() { return m_entries.write().end(); }
    Strings keys() const
    {
        Strings names;
        for (const auto& entry : *this)
            names.append(entry.first);
        return names;
    }

    /// Null if there is none.
    const T* find(std::string_view name) const
    {
        const auto entry = m_entries.read().find(name);
        return entry == end() ? nullptr : &entry->second;
    }
    bool contains(std::string_view name) const { return find(name) != nullptr; }
    T value(std::string_view name, const T& otherwise = {}) const
    {
        const T* found = find(name);
        return found ? *found : otherwise;
    }

    /// Adds a default value if there is none.
    T& operator[](const std::string& name) { return m_entries.write()[name]; }
    void remove(const std::string& name)
    {
        if (contains(name))
            m_entries.write().erase(name);
    }
    T take(const std::string& name)
    {
        T taken = value(name);
        remove(name);
        return taken;
    }

    friend bool operator==(const Dictionary& a, const Dictionary& b)
    {
        return a.isSharedWith(b) || a.m_entries.read() == b.m_entries.read();
    }

private:
    CopyOnWrite<Entries> m_entries;
};

} // namespace gloam

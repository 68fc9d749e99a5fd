// Lets all copies of a file's bytes share one object, however they were made.
#pragma once

#include "core/base/mutex.h"

#include <memory>
#include <string>
#include <unordered_map>

namespace gloam {

/// `Data` is made from a std::string, which it keeps as `bytes`. The pool keeps none alive. Any thread may use it.
template <class Data> class InternPool {
public:
    static std::shared_ptr<Data> intern(std::string bytes)
    {
        static InternPool& pool = *new InternPool; // never destroyed, as a static asset may outlive any other static
        return pool.findOrMake(std::move(bytes));
    }

private:
    std::shared_ptr<Data> findOrMake(std::string bytes)
    {
        const std::lock_guard lock(m_inUse);
        if (const auto entry = m_entries.find(bytes); entry != m_entries.end()) {
            if (std::shared_ptr<Data> known = entry->second.lock())
                return known;
            m_entries.erase(entry); // another thread is about to release it, and with it the bytes of the key
        }
        auto made = std::make_unique<Data>(std::move(bytes));
        std::shared_ptr<Data> shared(made.release(), [this](Data* data) { release(std::unique_ptr<Data>(data)); });
        m_entries.emplace(shared->bytes, shared);
        return shared;
    }

    void release(std::unique_ptr<Data> data)
    {
        const std::lock_guard lock(m_inUse);
        const auto entry = m_entries.find(data->bytes);
        if (entry != m_entries.end() && entry->second.expired()) // if not, the same bytes were interned again
            m_entries.erase(entry);
    }

    Mutex m_inUse; // taken twice where findOrMake() releases what it has made
    std::unordered_map<std::string_view, std::weak_ptr<Data>> m_entries;
};

} // namespace gloam

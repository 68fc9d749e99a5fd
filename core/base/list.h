// A vector whose copies share their items until one is changed, which is what makes a copy of a level cheap.
#pragma once

#include "core/base/assertion.h"
#include "core/base/copy_on_write.h"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <iterator>
#include <vector>

namespace gloam {

/// Whatever gives access to change an item first unshares the list, so read a long one through a const reference.
/// The names are those of Qt's lists, beside which the editor uses it.
template <class T> class List {
public:
    using value_type = T;

    List() = default;
    List(std::initializer_list<T> items) : List(items.begin(), items.end()) {}
    explicit List(std::ptrdiff_t count, const T& item = {}) : m_items(std::vector<T>(count, item)) {}
    template <std::input_iterator Iterator> // NOLINTNEXTLINE(performance-unnecessary-value-param): both are moved
    List(Iterator first, Iterator last) : m_items(std::vector<T>(std::move(first), std::move(last)))
    {
    }

    std::ptrdiff_t size() const { return std::ssize(m_items.read()); }
    bool isEmpty() const { return m_items.read().empty(); }
    bool isSharedWith(const List& other) const { return m_items.isSharedWith(other.m_items); }

    const T* begin() const { return m_items.read().data(); }
    const T* end() const { return begin() + size(); }
    T* begin() { return isEmpty() ? nullptr : m_items.write().data(); }
    T* end() { return begin() + size(); }
    const T& operator[](std::ptrdiff_t index) const { return begin()[index]; }
    T& operator[](std::ptrdiff_t index) { return m_items.write()[index]; }
    const T& first() const { return m_items.read().front(); }
    T& first() { return m_items.write().front(); }
    const T& last() const { return m_items.read().back(); }
    T& last() { return m_items.write().back(); }
    /// `otherwise` if there is no such item.
    T value(std::ptrdiff_t index, const T& otherwise = {}) const
    {
        return index >= 0 && index < size() ? (*this)[index] : otherwise;
    }
    /// From `start` on, and no more than `count` of them unless that is negative.
    List mid(std::ptrdiff_t start, std::ptrdiff_t count = -1) const
    {
        start = std::min(start, size());
        return {begin() + start, count < 0 ? end() : begin() + std::min(start + count, size())};
    }

    bool contains(const auto& item) const { return std::find(begin(), end(), item) != end(); }
    /// -1 if it is not there.
    std::ptrdiff_t indexOf(const auto& item) const
    {
        const T* found = std::find(begin(), end(), item);
        return found == end() ? -1 : found - begin();
    }

    T& append(T item) { return m_items.write().emplace_back(std::move(item)); }
    /// For std::back_inserter().
    void push_back(T item) { append(std::move(item)); } // NOLINT(readability-identifier-naming)
    void insert(std::ptrdiff_t index, T item)
    {
        GLOAM_ASSERT(index >= 0 && index <= size());
        std::vector<T>& items = m_items.write();
        items.insert(items.begin() + index, std::move(item));
    }
    void prepend(T item) { insert(0, std::move(item)); }
    void reserve(std::ptrdiff_t count) { m_items.write().reserve(count); }
    /// Reserves for a `count` that a file claims, and for some more that edits may add, but never a great deal of
    /// memory.
    void expect(std::ptrdiff_t count)
    {
        constexpr std::ptrdiff_t mostBytes = 64 << 20;
        if (count > 1)
            reserve(std::min(count + count / 8, mostBytes / std::ptrdiff_t(sizeof(T))));
    }
    void resize(std::ptrdiff_t count) { m_items.write().resize(count); }
    void clear() { m_items = {}; }
    void removeAt(std::ptrdiff_t index, std::ptrdiff_t count = 1)
    {
        GLOAM_ASSERT(index >= 0 && index + count <= size());
        std::vector<T>& items = m_items.write();
        items.erase(items.begin() + index, items.begin() + index + count);
    }
    T takeAt(std::ptrdiff_t index)
    {
        GLOAM_ASSERT(index >= 0 && index < size());
        T item = std::move((*this)[index]);
        removeAt(index);
        return item;
    }
    T takeLast() { return takeAt(size() - 1); }
    /// Asks once about each item, in order. A list that loses none stays shared.
    void removeIf(auto isUnwanted)
    {
        const std::vector<T>& shared = m_items.read();
        const std::ptrdiff_t firstGap =
            std::find_if(shared.begin(), shared.end(), std::ref(isUnwanted)) - shared.begin();
        if (firstGap == size())
            return;
        std::vector<T>& items = m_items.write();
        items.erase(std::remove_if(items.begin() + firstGap + 1, items.end(), std::ref(isUnwanted)), items.end());
        removeAt(firstGap);
    }
    void removeAll(T unwanted)
    {
        removeIf([&](const T& item) { return item == unwanted; });
    }

    List& operator+=(List more)
    {
        if (isEmpty())
            return *this = std::move(more);
        if (more.isEmpty())
            return *this;
        std::vector<T>& items = m_items.write();
        items.insert(items.end(), more.m_items.read().begin(), more.m_items.read().end());
        return *this;
    }
    friend List operator+(List list, const List& more) { return list += more; }
    friend bool operator==(const List& a, const List& b) { return a.m_items == b.m_items; }

private:
    CopyOnWrite<std::vector<T>> m_items;
};

} // namespace gloam

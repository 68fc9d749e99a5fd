// A vector whose copies share their items until one is changed, which is what makes a copy of a level cheap.
#pragma once

#include "core/base/assertion.h"
#include "core/base/shared_array.h"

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
    explicit List(std::ptrdiff_t count, const T& item = {})
    {
        m_items.extend(count, [&](T* place) { std::uninitialized_fill_n(place, count, item); });
    }
    template <std::input_iterator Iterator> List(Iterator first, const Iterator& last)
    {
        if constexpr (std::forward_iterator<Iterator>) {
            m_items.extend(std::ranges::distance(first, last),
                           [&](T* place) { std::uninitialized_copy(first, last, place); });
        } else {
            for (; first != last; ++first)
                append(*first);
        }
    }

    std::ptrdiff_t size() const { return m_items.size(); }
    bool isEmpty() const { return size() == 0; }
    bool isSharedWith(const List& other) const { return m_items.isSharedWith(other.m_items); }

    const T* begin() const { return m_items.read(); }
    const T* end() const { return begin() + size(); }
    T* begin() { return m_items.write(); }
    T* end() { return begin() + size(); }
    const T& operator[](std::ptrdiff_t index) const { return m_items.read(index); }
    T& operator[](std::ptrdiff_t index) { return m_items.write(index); }
    const T& first() const { return (*this)[0]; }
    T& first() { return (*this)[0]; }
    const T& last() const { return (*this)[lastIndex()]; }
    T& last() { return (*this)[lastIndex()]; }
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

    T& append(T item)
    {
        return *m_items.extend(1, [&](T* place) { std::construct_at(place, std::move(item)); });
    }
    /// For std::back_inserter().
    void push_back(T item) { append(std::move(item)); } // NOLINT(readability-identifier-naming)
    void insert(std::ptrdiff_t index, T item)
    {
        GLOAM_ASSERT(index >= 0 && index <= size());
        append(std::move(item));
        std::rotate(begin() + index, end() - 1, end());
    }
    void prepend(T item) { insert(0, std::move(item)); }
    void reserve(std::ptrdiff_t count) { m_items.reserve(count); }
    /// Reserves for a `count` that a file claims, and for some more that edits may add, but never a great deal of
    /// memory.
    void expect(std::ptrdiff_t count)
    {
        constexpr std::ptrdiff_t mostBytes = 64 << 20;
        if (count > 1)
            reserve(std::min(count + count / 8, mostBytes / std::ptrdiff_t(sizeof(T))));
    }
    void resize(std::ptrdiff_t count)
    {
        m_items.truncate(std::min(count, size()));
        const std::ptrdiff_t more = count - size();
        m_items.extend(more, [more](T* place) { std::uninitialized_value_construct_n(place, more); });
    }
    void clear() { m_items = {}; }
    void removeAt(std::ptrdiff_t index, std::ptrdiff_t count = 1)
    {
        GLOAM_ASSERT(index >= 0 && index + count <= size());
        if (count == 0)
            return;
        std::move(begin() + index + count, end(), begin() + index);
        m_items.truncate(size() - count);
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
        const List& shared = *this;
        const std::ptrdiff_t firstGap =
            std::find_if(shared.begin(), shared.end(), std::ref(isUnwanted)) - shared.begin();
        if (firstGap == size())
            return;
        const T* const keptEnd = std::remove_if(begin() + firstGap + 1, end(), std::ref(isUnwanted));
        m_items.truncate(keptEnd - begin());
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
        m_items.extend(more.size(),
                       [&](T* place) { std::uninitialized_copy_n(more.m_items.read(), more.size(), place); });
        return *this;
    }
    friend List operator+(List list, const List& more) { return list += more; }
    friend bool operator==(const List& a, const List& b)
    {
        return a.isSharedWith(b) || std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    std::ptrdiff_t lastIndex() const
    {
        GLOAM_ASSERT(!isEmpty());
        return size() - 1;
    }

    SharedArray<T> m_items;
};

} // namespace gloam

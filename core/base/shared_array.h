// The storage of a List: its items lie in one block of memory with the count of the copies that share them.
#pragma once

#include "core/base/assertion.h"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <utility>

namespace gloam {

/// A CopyOnWrite<std::vector<T>> would take two allocations, which shows where there is a list for each wall or each
/// light's outline. Different copies may be used on different threads. A default one allocates nothing.
template <class T> class SharedArray {
public:
    SharedArray() = default;
    SharedArray(const SharedArray& other) noexcept : m_block(other.m_block)
    {
        if (m_block)
            m_block->owners.fetch_add(1, std::memory_order_relaxed);
    }
    SharedArray(SharedArray&& other) noexcept : m_block(std::exchange(other.m_block, nullptr)) {}
    SharedArray& operator=(SharedArray other) noexcept
    {
        std::swap(m_block, other.m_block);
        return *this;
    }
    ~SharedArray()
    {
        if (m_block)
            release(m_block);
    }

    std::ptrdiff_t size() const { return m_block ? m_block->size : 0; }
    bool isSharedWith(const SharedArray& other) const { return m_block == other.m_block; }
    const T* read() const { return m_block ? itemsOf(m_block) : nullptr; }
    const T& read(std::ptrdiff_t index) const { return itemsOf(m_block)[index]; }
    // Do not change the items through these once a copy has been made.
    T* write() { return size() > 0 ? &write(0) : nullptr; }
    T& write(std::ptrdiff_t index)
    {
        if (isShared()) [[unlikely]]
            reallocate(size());
        return itemsOf(m_block)[index];
    }

    /// It then has the items to itself, and room for `count` in all.
    void reserve(std::ptrdiff_t count)
    {
        if (isShared() || count > capacity())
            reallocate(std::max(count, size()));
    }
    /// Adds `count` items, which `construct` makes in the raw memory that it is given, all or none. Returns the first.
    T* extend(std::ptrdiff_t count, auto construct)
    {
        GLOAM_ASSERT(count >= 0);
        if (count == 0)
            return nullptr;
        if (isShared() || count > capacity() - size()) [[unlikely]]
            reallocate(size() + std::max(size(), count));
        T* const added = itemsOf(m_block) + m_block->size;
        construct(added);
        m_block->size += count;
        return added;
    }
    /// Keeps the first `count`.
    void truncate(std::ptrdiff_t count)
    {
        GLOAM_ASSERT(count >= 0 && count <= size());
        if (count == size())
            return;
        std::destroy_n(write() + count, size() - count);
        m_block->size = count;
    }

private:
    /// The items follow it.
    struct alignas(double) Block {
        std::ptrdiff_t capacity = 0;
        std::ptrdiff_t size = 0;
        std::atomic<int> owners = 1;
    };

    static T* itemsOf(Block* block)
    {
        static_assert(alignof(T) <= alignof(Block));
        return reinterpret_cast<T*>(block + 1);
    }
    std::ptrdiff_t capacity() const { return m_block ? m_block->capacity : 0; }
    bool isShared() const { return m_block && m_block->owners.load(std::memory_order_acquire) > 1; }

    /// If it throws, nothing has changed.
    [[gnu::noinline]] void reallocate(std::ptrdiff_t room)
    {
        constexpr std::size_t itemBytes = sizeof(T); // NOLINT(bugprone-sizeof-expression): T may be a pointer
        if (std::size_t(room) > PTRDIFF_MAX / itemBytes)
            throw std::bad_alloc();
        SharedArray fresh;
        fresh.m_block = new (::operator new(sizeof(Block) + std::size_t(room) * itemBytes)) Block{room};
        if (isShared())
            std::uninitialized_copy_n(read(), size(), itemsOf(fresh.m_block));
        else if (m_block)
            std::uninitialized_move_n(itemsOf(m_block), size(), itemsOf(fresh.m_block));
        fresh.m_block->size = size();
        *this = std::move(fresh);
    }
    [[gnu::noinline]] static void release(Block* block)
    {
        if (block->owners.fetch_sub(1, std::memory_order_acq_rel) > 1)
            return;
        std::destroy_n(itemsOf(block), block->size);
        ::operator delete(block);
    }

    Block* m_block = nullptr;
};

} // namespace gloam

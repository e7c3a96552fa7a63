#pragma once

#include <array>
#include <cstddef>

namespace tiltyard::runtime {

/// The blocks of memory that one world has freed, kept for its next tick. Every block comes from `malloc` by itself, so
/// it may outlive the cache and be freed on any thread. `OperatorNew.cpp` sends the library's allocations here.
class BlockCache {
public:
    /// While it lives, this thread's allocations use the cache.
    class Scope {
    public:
        explicit Scope(BlockCache& cache);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        BlockCache* outer_;
    };

    BlockCache() = default;
    BlockCache(const BlockCache&) = delete;
    BlockCache& operator=(const BlockCache&) = delete;
    ~BlockCache();

    /// Null if there is no memory.
    static void* allocate(std::size_t size);
    static void release(void* memory);

private:
    struct Header;

    /// Blocks of one size, which is a power of two.
    struct SizeClass {
        Header* free = nullptr;
        std::size_t made = 0;
    };

    static constexpr std::size_t classCount = 23; ///< Up to 4 MB.
    static Header* newBlock(std::size_t size, std::size_t sizeClass);
    void grow(std::size_t sizeClass);

    std::array<SizeClass, classCount> classes_{};
};

} // namespace tiltyard::runtime

#include "core/runtime/BlockCache.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>
#include <new>
#include <utility>

namespace tiltyard::runtime {
namespace {

thread_local BlockCache* activeBlockCache = nullptr;

} // namespace

struct alignas(16) BlockCache::Header {
    Header* next = nullptr;
    std::size_t sizeClass = 0; ///< The logarithm of its size, or 0 for a block that no cache takes.
};

BlockCache::Scope::Scope(BlockCache& cache) : outer_(std::exchange(activeBlockCache, &cache)) {}

BlockCache::Scope::~Scope() {
    activeBlockCache = outer_;
}

BlockCache::~BlockCache() {
    for (SizeClass& blocks : classes_) {
        while (blocks.free) {
            std::free(std::exchange(blocks.free, blocks.free->next));
        }
    }
}

BlockCache::Header* BlockCache::newBlock(std::size_t size, std::size_t sizeClass) {
    auto* block = static_cast<Header*>(
        size < std::numeric_limits<std::size_t>::max() / 2 ? std::malloc(sizeof(Header) + size) : nullptr);
    if (block) {
        *block = {nullptr, sizeClass};
    }
    return block;
}

/// Doubles the class, so that a busier tick than any before seldom needs more.
void BlockCache::grow(std::size_t sizeClass) {
    constexpr std::size_t firstBytes = 4096;
    constexpr std::size_t maxBytes = 256 * 1024;
    const std::size_t size = std::size_t{1} << sizeClass;
    SizeClass& blocks = classes_[sizeClass];
    const std::size_t wanted = std::clamp(blocks.made, firstBytes / size, maxBytes / size) + 1;
    for (std::size_t i = 0; i < wanted; ++i) {
        if (Header* block = newBlock(size, sizeClass)) {
            block->next = std::exchange(blocks.free, block);
            ++blocks.made;
        }
    }
}

void* BlockCache::allocate(std::size_t size) {
    BlockCache* cache = activeBlockCache;
    const std::size_t sizeClass = std::bit_width(std::max(size, sizeof(Header)) - 1);
    if (!cache || sizeClass >= classCount) {
        Header* block = newBlock(size, 0);
        return block ? block + 1 : nullptr;
    }
    Header*& free = cache->classes_[sizeClass].free;
    if (!free) {
        cache->grow(sizeClass);
    }
    return free ? std::exchange(free, free->next) + 1 : nullptr;
}

void BlockCache::release(void* memory) {
    if (!memory) {
        return;
    }
    Header* block = static_cast<Header*>(memory) - 1;
    if (BlockCache* cache = activeBlockCache; cache && block->sizeClass != 0) {
        block->next = std::exchange(cache->classes_[block->sizeClass].free, block);
    } else {
        std::free(block);
    }
}

} // namespace tiltyard::runtime

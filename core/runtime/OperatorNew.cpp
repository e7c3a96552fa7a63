// Only the library that a game links defines this, and keeps these operators to itself. The editor has the standard
// ones. Those for arrays and the ones that do not throw call these.
#ifdef TILTYARD_BLOCK_CACHE

#include "core/runtime/BlockCache.h"

#include <new>

void* operator new(std::size_t size) {
    void* memory = tiltyard::runtime::BlockCache::allocate(size);
    if (!memory) {
        throw std::bad_alloc();
    }
    return memory;
}

void operator delete(void* memory) noexcept {
    tiltyard::runtime::BlockCache::release(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    tiltyard::runtime::BlockCache::release(memory);
}

#endif

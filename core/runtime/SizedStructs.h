#pragma once

#include "core/runtime/Boundary.h"

#include <algorithm>
#include <cstring>

// The structs of the C interface that begin with their size. A caller built against a later header has longer ones.
// When one grows, the shortest size that is accepted must stay what it is now.
namespace tiltyard::runtime {

inline TiltyardStatus failStructSize(TiltyardError* error) {
    return failWith(error, TILTYARD_BAD_ARGUMENT,
                    "A struct's size is not its sizeof, or it sets members that this version lacks.");
}

/// Reads one of an array whose stride is the first one's size. False if it is too short, or sets what is unknown here.
template <class Struct>
bool readSized(const Struct* given, Struct& into, std::size_t index = 0) {
    const std::size_t stride = given->size;
    const char* bytes = reinterpret_cast<const char*>(given) + index * stride;
    if (stride < sizeof(Struct) ||
        std::any_of(bytes + sizeof(Struct), bytes + stride, [](char byte) { return byte != 0; })) {
        return false;
    }
    std::memcpy(&into, bytes, sizeof(Struct));
    return true;
}

/// Fills in a caller's array as far as it goes, and counts on.
template <class Struct>
class SizedList {
public:
    SizedList(Struct* items, std::size_t capacity, std::size_t* count)
        : bytes_(reinterpret_cast<char*>(items)), stride_(capacity > 0 ? items->size : sizeof(Struct)),
          capacity_(stride_ < sizeof(Struct) ? 0 : capacity), count_(count) {
        *count = 0;
    }

    void add(Struct item) {
        if (*count_ < capacity_) {
            item.size = static_cast<std::uint32_t>(stride_);
            std::memset(bytes_ + *count_ * stride_, 0, stride_);
            std::memcpy(bytes_ + *count_ * stride_, &item, sizeof(Struct));
        }
        ++*count_;
    }

    TiltyardStatus finish(TiltyardError* error) const {
        return stride_ < sizeof(Struct) ? failStructSize(error) : TILTYARD_OK;
    }

private:
    char* bytes_;
    std::size_t stride_;
    std::size_t capacity_;
    std::size_t* count_;
};

template <class Struct>
TiltyardStatus writeSized(const Struct& value, Struct* into, TiltyardError* error) {
    std::size_t count = 0;
    SizedList<Struct> list(into, 1, &count);
    list.add(value);
    return list.finish(error);
}

} // namespace tiltyard::runtime

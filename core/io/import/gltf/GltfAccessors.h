#pragma once

#include <tiny_gltf.h>

#include <span>
#include <vector>

// Checked access to a glTF document, whose indices and ranges TinyGLTF takes on trust.
namespace tiltyard::io {

[[noreturn]] void rejectGltfEntry(const char* list, int index);

/// `name` is the list's key in the file, for the error.
template <class List>
auto& gltfEntry(List& list, const char* name, int index) {
    if (index < 0 || static_cast<std::size_t>(index) >= list.size()) {
        rejectGltfEntry(name, index);
    }
    return list[static_cast<std::size_t>(index)];
}

/// The object of an extension, or an empty one.
const tinygltf::Value& gltfExtension(const tinygltf::ExtensionMap& extensions, const char* name);

/// A member of an object that is a number, or with `element` a number in a member that is an array.
double gltfNumber(const tinygltf::Value& object, const char* key, double fallback, int element = -1);

std::span<const unsigned char> bufferViewBytes(const tinygltf::Model& gltf, int index);

struct AccessorData {
    std::size_t width = 1;
    std::vector<double> values;

    std::size_t count() const { return values.size() / width; }
    const double* operator[](std::size_t element) const { return &values[element * width]; }
};

/// Every component as a plain number, whether it is stored quantised, interleaved or sparse.
AccessorData readAccessor(const tinygltf::Model& gltf, int index);

} // namespace tiltyard::io

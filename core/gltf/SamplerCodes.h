#pragma once

#include <array>

// glTF's numbers for the values of `TextureWrap` and `TextureFilter`, in their order.
namespace tiltyard::gltf {

inline constexpr std::array wrapCodes{10497, 33071, 33648};
inline constexpr std::array filterCodes{-1, 9728, 9729, 9984, 9985, 9986, 9987};

} // namespace tiltyard::gltf

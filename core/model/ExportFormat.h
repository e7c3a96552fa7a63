#pragma once

#include "core/model/Enums.h"

#include <array>

// The formats that a project can name as its targets. Each has a file in `core/exchange/formats`.
namespace tiltyard::inline model {

enum class ExportFormat : std::uint8_t {
    Json,
    Csv,
    Unreal,
    UnrealScript,
    Godot,
    Gltf,
    Psk,
    T3d,
    ZScript,
    Bundle,
};

inline constexpr std::array exportFormats{
    Choice{"json", TY_TEXT("ExportFormat", "JSON")},
    Choice{"csv", TY_TEXT("ExportFormat", "CSV")},
    Choice{"unreal", TY_TEXT("ExportFormat", "Unreal Engine 4 and 5")},
    Choice{"unrealscript", TY_TEXT("ExportFormat", "UnrealScript")},
    Choice{"godot", TY_TEXT("ExportFormat", "Godot")},
    Choice{"gltf", TY_TEXT("ExportFormat", "glTF")},
    Choice{"psk", TY_TEXT("ExportFormat", "PSK and PSA")},
    Choice{"t3d", TY_TEXT("ExportFormat", "T3D")},
    Choice{"zscript", TY_TEXT("ExportFormat", "ZScript")},
    Choice{"bundle", TY_TEXT("ExportFormat", "Runtime bundle")},
};

inline std::span<const Choice> choicesOf(ExportFormat) {
    return exportFormats;
}

} // namespace tiltyard::inline model

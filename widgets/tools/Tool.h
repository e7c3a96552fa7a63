#pragma once

#include "widgets/render/Input.h"

#include <QString>

namespace tiltyard::render {
struct Camera;
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::tools {

/// What the left button does in the viewport: plain input in, edits out. Draw a new frame after each input.
class Tool {
public:
    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// Returns whether the input was used.
    virtual bool input(const render::Input& input, const render::Camera& camera) = 0;

    /// Adds the tool's gizmo or cursor.
    virtual void draw(render::RenderList& /*renderList*/, const render::Camera& /*camera*/) const {}

    /// What the pointer does now, for the status bar.
    virtual QString hint() const = 0;

    /// Whether a drag is under way.
    virtual bool busy() const { return false; }

    /// Ends a drag and reverts what it changed. Call it before leaving the tool.
    virtual void cancel() {}
};

} // namespace tiltyard::tools

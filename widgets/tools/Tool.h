#pragma once

#include "widgets/picture/Input.h"

#include <QString>

namespace tiltyard {

struct Camera;
struct Picture;

/// What the left button does in the viewport: plain input in, edits out. Draw a new picture after each input.
class Tool {
public:
    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// Returns whether the input was used.
    virtual bool input(const Input& input, const Camera& camera) = 0;

    /// Adds the tool's gizmo or cursor.
    virtual void draw(Picture& /*picture*/, const Camera& /*camera*/) const {}

    /// What the pointer does now, for the status bar.
    virtual QString hint() const = 0;

    /// Whether a drag is under way.
    virtual bool busy() const { return false; }

    /// Ends a drag and takes back what it changed. Call it before leaving the tool.
    virtual void cancel() {}
};

} // namespace tiltyard

#include "widgets/shell/Framing.h"

#include "core/model/ConstValueRef.h"
#include "core/sim/World.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/SelectTool.h"
#include "widgets/workspace/Editor.h"

namespace tiltyard::shell {
namespace {

/// `reach` is room for the swing of a weapon, as a share of the body's height.
void includeBody(Bounds& bounds, const sim::Body& body, double time, double reach) {
    const Vec3 feet = body.transformAt(time).position;
    const double margin = body.fighter ? reach * body.height : 0;
    bounds.include(feet - Vec3(body.radius + margin, 0, body.radius + margin));
    bounds.include(feet + Vec3(body.radius + margin, body.height + margin / 2, body.radius + margin));
}

/// Empty unless all that is selected are actors that are in the world now.
Bounds boundsOfSelectedBodies(const document::Document& document, const scene::Preview& preview) {
    Bounds bounds;
    for (const Path& path : document.selection()) {
        const std::optional<ConstValueRef> item = ConstValueRef(document.project()).find(path);
        const Actor* actor = item ? item->as<Actor>() : nullptr;
        const sim::Body* body = actor != nullptr ? preview.world().find(actor->name) : nullptr;
        if (body == nullptr || !body->present()) {
            return {};
        }
        includeBody(bounds, *body, preview.time(), 0.1);
    }
    return bounds;
}

} // namespace

Bounds boundsToFrame(workspace::Editor& editor) {
    Bounds bounds = boundsOfSelectedBodies(editor.document(), editor.preview());
    if (!bounds.empty()) {
        return bounds;
    }
    if (const auto extent = editor.selectTool().extent()) {
        return {extent->first, extent->second};
    }
    for (const sim::Body& body : editor.preview().world().bodies) {
        if (body.present()) {
            includeBody(bounds, body, editor.preview().time(), 0.3);
        }
    }
    return bounds;
}

} // namespace tiltyard::shell

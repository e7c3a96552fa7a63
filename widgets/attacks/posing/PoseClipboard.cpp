#include "widgets/attacks/posing/PoseClipboard.h"

#include "core/model/Project.h"
#include "widgets/document/Clipboard.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tiltyard::attacks {

void copyPose(const KeyPose& pose) {
    Project holder;
    holder.keyedClips.add({.name = "pose", .keys = {pose}});
    QGuiApplication::clipboard()->setText(
        document::clipboardTextFor(holder, {}, {Path("keyedClips") / 0 / "keys" / 0}));
}

std::optional<KeyPose> poseOnClipboard() {
    Project holder;
    holder.keyedClips.add({.name = "pose"});
    const bool pasted = static_cast<bool>(
        document::pasteText(holder, {}, QGuiApplication::clipboard()->text(), {Path("keyedClips") / 0}));
    const std::vector<KeyPose>& keys = holder.keyedClips[0].keys;
    return pasted && !keys.empty() ? std::optional(keys.front()) : std::nullopt;
}

} // namespace tiltyard::attacks

#include "widgets/tools/SelectTool.h"

#include "widgets/document/Document.h"
#include "widgets/render/RenderList.h"
#include "widgets/tools/Drag.h"
#include "widgets/tools/HandleEdits.h"
#include "widgets/tools/Nudge.h"
#include "widgets/tools/Picking.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace tiltyard::tools {

/// The cached handles and the state of the pointer.
class SelectTool::Impl {
public:
    Impl(document::Document& document, Source source) : document_(document), source_(std::move(source)) {
        for (const auto signal : {&document::Document::changed, &document::Document::selectionChanged,
                                  &document::Document::modelsChanged, &document::Document::scenarioChanged}) {
            QObject::connect(&document, signal, &connections_, [this] { stale = true; });
        }
        QObject::connect(&document, &document::Document::transactionCancelled, &connections_,
                         [this] { press_.reset(); });
    }

    const std::vector<Handle>& handles();
    std::vector<const Handle*> selected();
    bool input(const render::Input& input, const render::Camera& camera);
    void draw(render::RenderList& renderList, const render::Camera& camera);
    QString hint();
    void selectUnder(const Vec2& pixel, const render::Camera& camera);
    void add(const std::vector<std::size_t>& indices, document::Selection selection);

    bool busy() const { return press_ && press_->moved; }
    void cancel() {
        press_.reset();
        transaction_.cancel();
        nudging_.cancel();
    }

    GizmoMode mode = GizmoMode::Move;
    Snap snap;
    bool localAxes = false;
    bool stale = true;

private:
    /// A press is a click until the pointer has gone this many pixels.
    static constexpr double dragThreshold = 4;

    struct Press {
        Vec2 from{0};
        Vec2 to{0};
        bool adds = false;
        bool moved = false;
        std::optional<Drag> drag; ///< Without one, moving draws a box.
    };

    bool nudge(const render::Input& input, const render::Camera& camera);
    void startDrag(const render::Camera& camera);
    void pointerMoved(const render::Input& input, const render::Camera& camera);
    void release(const render::Camera& camera);
    void click(const Press& press, const render::Camera& camera);

    document::Document& document_;
    Source source_;
    std::vector<Handle> handles_;
    std::optional<Press> press_;
    std::optional<Vec2> pointer_;
    std::optional<Vec2> lastClick_;
    document::Transaction transaction_;
    document::Transaction nudging_; ///< Lasts while the key is held.
    QObject connections_;
};

const std::vector<Handle>& SelectTool::Impl::handles() {
    if (stale) {
        handles_ = source_();
        stale = false;
    }
    return handles_;
}

std::vector<const Handle*> SelectTool::Impl::selected() {
    const std::set<Path> paths(document_.selection().begin(), document_.selection().end());
    std::vector<const Handle*> chosen;
    if (!paths.empty()) {
        for (const Handle& handle : handles()) {
            if (paths.contains(handle.path)) {
                chosen.push_back(&handle);
            }
        }
    }
    return chosen;
}

void SelectTool::Impl::add(const std::vector<std::size_t>& indices, document::Selection selection) {
    std::set<Path> present(selection.begin(), selection.end());
    for (const std::size_t index : indices) {
        if (present.insert(handles_[index].path).second) {
            selection.push_back(handles_[index].path);
        }
    }
    document_.select(std::move(selection));
}

void SelectTool::Impl::selectUnder(const Vec2& pixel, const render::Camera& camera) {
    const std::vector<Pick> picks = picksAt(handles(), pixel, camera);
    const auto isSelected = [this](const Pick& pick) { return document_.isSelected(handles_[pick.handle].path); };
    if (!picks.empty() && std::ranges::none_of(picks, isSelected)) {
        document_.select(Path(handles_[picks.front().handle].path));
    }
}

bool SelectTool::Impl::nudge(const render::Input& input, const render::Camera& camera) {
    std::vector<Handle> moved;
    for (const Handle* handle : selected()) {
        if (handle->movable) {
            moved.push_back(*handle);
        }
    }
    const std::optional<Vec3> offset =
        moved.empty() ? std::nullopt : nudgeOf(input, camera, snap, moved.front().transform.position);
    if (!offset) {
        return false;
    }
    if (!nudging_.active()) {
        nudging_ = document_.beginTransaction(QCoreApplication::translate("SelectTool", "Nudge"));
    }
    nudging_.extend([&](Project& project) {
        for (const Handle& handle : moved) {
            transformHandle(project, handle, *offset);
        }
    });
    return true;
}

bool SelectTool::Impl::input(const render::Input& input, const render::Camera& camera) {
    if (input.kind == render::Input::Kind::KeyDown && !press_) {
        return nudge(input, camera);
    }
    if (input.kind != render::Input::Kind::Move && input.kind != render::Input::Kind::Leave) {
        nudging_.commit();
    }
    if (input.pressed(Qt::LeftButton)) {
        cancel();
        press_ = Press{input.pixel, input.pixel, input.with(Qt::ShiftModifier) || input.with(Qt::ControlModifier)};
        return true;
    }
    if (input.kind == render::Input::Kind::Move || input.kind == render::Input::Kind::Leave) {
        pointer_ = input.kind == render::Input::Kind::Move ? std::optional(input.pixel) : std::nullopt;
    }
    if (!press_) {
        return false;
    }
    if (input.kind == render::Input::Kind::Move) {
        pointerMoved(input, camera);
    } else if (input.released(Qt::LeftButton)) {
        release(camera);
    } else if (input.pressed(Qt::Key_Escape) || input.pressed(Qt::RightButton) ||
               input.kind == render::Input::Kind::FocusLost) {
        cancel();
    } else {
        return false;
    }
    return true;
}

void SelectTool::Impl::startDrag(const render::Camera& camera) {
    const Vec2 pixel = press_->from;
    std::optional<GizmoPart> part = Gizmo(selected(), mode, localAxes).partAt(pixel, camera);
    Vec3 grabPoint{0};
    if (!part) {
        const std::vector<Pick> picks = picksAt(handles(), pixel, camera);
        const auto isDraggable = [&](const Pick& pick) {
            const Handle& handle = handles_[pick.handle];
            // A dot is too small to start a box on, so it is dragged without being selected first.
            return handle.movable &&
                   (document_.isSelected(handle.path) || (handle.shape == HandleShape::Point && !press_->adds));
        };
        const auto dragged = std::ranges::find_if(picks, isDraggable);
        if (dragged == picks.end()) {
            return;
        }
        part = GizmoPart{GizmoPart::Kind::Body};
        grabPoint = dragged->point;
        if (const Path path = handles_[dragged->handle].path; !document_.isSelected(path)) {
            document_.select(path);
        }
    }
    const std::vector<const Handle*> chosen = selected();
    std::vector<Handle> copies;
    for (const Handle* handle : chosen) {
        copies.push_back(*handle);
    }
    if (press_ && !copies.empty()) {
        Press started = *press_;
        started.drag.emplace(std::move(copies), Gizmo(chosen, mode, localAxes), *part, pixel, camera, grabPoint);
        transaction_ = document_.beginTransaction(started.drag->name());
        press_ = std::move(started);
    }
}

void SelectTool::Impl::pointerMoved(const render::Input& input, const render::Camera& camera) {
    press_->to = input.pixel;
    if (!press_->moved && glm::distance(press_->from, press_->to) >= dragThreshold) {
        press_->moved = true;
        startDrag(camera);
    }
    if (press_ && press_->drag) {
        press_->drag->update(input, camera, snap);
        transaction_.update([this](Project& project) { press_->drag->apply(project); });
    }
}

void SelectTool::Impl::release(const render::Camera& camera) {
    const Press press = *std::exchange(press_, std::nullopt);
    if (press.drag) {
        transaction_.commit();
    } else if (press.moved) {
        add(handlesInRect(handles(), press.from, press.to, camera),
            press.adds ? document_.selection() : document::Selection{});
    } else {
        click(press, camera);
    }
    lastClick_ = press.moved ? std::nullopt : std::optional(press.from);
}

void SelectTool::Impl::click(const Press& press, const render::Camera& camera) {
    document::Selection under;
    for (const Pick& pick : picksAt(handles(), press.from, camera)) {
        if (std::ranges::find(under, handles_[pick.handle].path) == under.end()) {
            under.push_back(handles_[pick.handle].path);
        }
    }
    document::Selection selection = document_.selection();
    if (under.empty()) {
        if (!press.adds && !Gizmo(selected(), mode, localAxes).partAt(press.from, camera)) {
            document_.clearSelection();
        }
    } else if (press.adds) {
        if (std::erase(selection, under.front()) == 0) {
            selection.push_back(under.front());
        }
        document_.select(std::move(selection));
    } else {
        const bool again =
            lastClick_ && glm::distance(*lastClick_, press.from) < dragThreshold && selection.size() == 1;
        const auto last = again ? std::ranges::find(under, selection.front()) : under.end();
        document_.select(last == under.end() || last + 1 == under.end() ? under.front() : *(last + 1));
    }
}

void SelectTool::Impl::draw(render::RenderList& renderList, const render::Camera& camera) {
    const Gizmo gizmo(selected(), mode, localAxes);
    renderList.gizmoPoints = gizmo.allPartPoints(camera);
    if (press_ && press_->drag) {
        press_->drag->draw(renderList, camera);
    } else if (busy() && renderList.hasPointer) {
        renderList.marquees.push_back({press_->from, press_->to, renderList.palette.selection});
    } else {
        gizmo.draw(renderList, camera,
                   pointer_ && renderList.hasPointer ? gizmo.partAt(*pointer_, camera) : std::nullopt);
    }
}

QString SelectTool::Impl::hint() {
    if (press_ && press_->drag) {
        return snap.on ? QCoreApplication::translate("SelectTool", "Hold Ctrl to go without snapping. Esc cancels.")
                       : QCoreApplication::translate("SelectTool", "Hold Ctrl to snap. Esc cancels.");
    }
    const std::vector<const Handle*> chosen = selected();
    const bool noParts = Gizmo(chosen, mode, localAxes).parts.empty();
    if (chosen.empty() || busy() || (noParts && mode == GizmoMode::Move)) {
        return QCoreApplication::translate(
            "SelectTool",
            "Click or drag a box to select. Right-drag orbits, with Shift pans, and with W, A, S, D flies.");
    }
    if (noParts && mode != GizmoMode::Select) {
        return QCoreApplication::translate(
            "SelectTool", "This gizmo does not apply to the selection. Click again to select the object behind.");
    }
    switch (mode) {
    case GizmoMode::Select:
        return QCoreApplication::translate(
            "SelectTool",
            "Drag the selection to move it, or a square to resize it. Click again to select the object behind.");
    case GizmoMode::Move:
        return QCoreApplication::translate(
            "SelectTool",
            "Drag an arrow or a plane to move. Click again to select the object behind. F frames the selection.");
    case GizmoMode::Rotate:
        return QCoreApplication::translate("SelectTool", "Drag a ring to rotate.");
    case GizmoMode::Scale:
        break;
    }
    return QCoreApplication::translate(
        "SelectTool",
        "Drag a cube to stretch, the middle to scale evenly, or a square to move one face (Shift: both).");
}

SelectTool::SelectTool(document::Document& document, Source source)
    : impl_(std::make_unique<Impl>(document, std::move(source))) {}

SelectTool::~SelectTool() = default;

void SelectTool::invalidateHandles() {
    impl_->stale = true;
}

GizmoMode SelectTool::mode() const {
    return impl_->mode;
}

void SelectTool::setMode(GizmoMode mode) {
    impl_->mode = mode;
}

const Snap& SelectTool::snap() const {
    return impl_->snap;
}

void SelectTool::setSnap(const Snap& snap) {
    impl_->snap = snap;
}

bool SelectTool::localAxes() const {
    return impl_->localAxes;
}

void SelectTool::setLocalAxes(bool local) {
    impl_->localAxes = local;
}

std::optional<Vec3> SelectTool::pointUnder(const Vec2& pixel, const render::Camera& camera) const {
    const std::vector<Pick> picks = picksAt(impl_->handles(), pixel, camera);
    return picks.empty() ? std::nullopt : std::optional(picks.front().point);
}

std::optional<std::pair<Vec3, Vec3>> SelectTool::extent() const {
    Bounds bounds;
    for (const Handle* handle : impl_->selected()) {
        bounds.include(boundsOf(*handle));
    }
    if (bounds.empty()) {
        for (const Handle& handle : impl_->handles()) {
            bounds.include(boundsOf(handle));
        }
    }
    return bounds.empty() ? std::nullopt : std::optional(std::pair(bounds.low, bounds.high));
}

void SelectTool::selectUnder(const Vec2& pixel, const render::Camera& camera) {
    impl_->selectUnder(pixel, camera);
}

void SelectTool::selectAll() {
    std::vector<std::size_t> all(impl_->handles().size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    impl_->add(all, {});
}

bool SelectTool::input(const render::Input& input, const render::Camera& camera) {
    return impl_->input(input, camera);
}

void SelectTool::draw(render::RenderList& renderList, const render::Camera& camera) const {
    impl_->draw(renderList, camera);
}

QString SelectTool::hint() const {
    return impl_->hint();
}

bool SelectTool::busy() const {
    return impl_->busy();
}

void SelectTool::cancel() {
    impl_->cancel();
}

} // namespace tiltyard::tools

#pragma once

#include "core/authoring/volumes/fill/SpaceFill.h"
#include "widgets/document/BackgroundTask.h"
#include "widgets/render/RenderMesh.h"

namespace tiltyard::level {

struct FillResult {
    authoring::FillRequest request;
    authoring::SpaceFill fill;
    render::SharedRenderMesh mesh; ///< Of the water, in the world. Null if there is none.
};

/// Works out fills off the interface thread. Of the requests that come in the meantime, only the last is answered.
class FillPreview : public QObject {
    Q_OBJECT

public:
    FillPreview();

    /// Forgets the result and every request, and takes these solids for those to come.
    void setLevel(const solids::SolidSet& solids, double time);
    void clear();

    void request(authoring::FillRequest request);

    /// Whether a request has not been answered yet.
    bool pending() const { return next_ || answerWanted_; }
    const std::optional<FillResult>& result() const { return result_; }

signals:
    void answered();

private:
    struct Level;

    void startNext();

    std::shared_ptr<Level> level_;
    std::optional<authoring::FillRequest> next_;
    std::optional<FillResult> result_;
    bool answerWanted_ = false;
    document::BackgroundTask task_;
};

} // namespace tiltyard::level

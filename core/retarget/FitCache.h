#pragma once

#include "core/model/ClipFitter.h"
#include "core/retarget/Retargeter.h"

#include <list>
#include <memory>
#include <mutex>

namespace tiltyard::retarget {

/// Fits each clip when it is first asked for, and keeps the clips of the pairs of models that were used last.
class FitCache : public ClipFitter {
public:
    bool canPlay(const Character& character, const SharedModel& target, const SharedModel& source) const override;
    std::shared_ptr<const Clip> fitted(const Character& character, const SharedModel& target, const SharedModel& source,
                                       const Clip& clip) const override;
    int jointOfBone(const Character& character, const SharedModel& model, std::string_view bone) const override;

    /// As `Retargeter::between`.
    std::shared_ptr<const Retargeter> retargeter(const Character& character, const SharedModel& target,
                                                 const SharedModel& source) const;

private:
    struct Entry;

    std::shared_ptr<Entry> entryFor(const Character& character, const SharedModel& target,
                                    const SharedModel& source) const;

    mutable std::mutex lock_;
    mutable std::list<std::shared_ptr<Entry>> entries_; ///< The latest first.
};

/// The one that the models of every project share.
const FitCache& fitCache();

} // namespace tiltyard::retarget

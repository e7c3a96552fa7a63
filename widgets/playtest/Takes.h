#pragma once

#include "core/model/Project.h"

#include <QObject>

#include <optional>

namespace tiltyard {

class Editor;
class Recording;

/// Puts what was played into the project. It also holds the last recording that the preview dropped, and offers it.
class Takes : public QObject {
    Q_OBJECT

public:
    explicit Takes(Editor& editor);

    void addCommands();

private:
    struct Take {
        Scenario scenario;
        Project playedIn;
        bool edited = false;
    };

    static Take takeOf(const Recording& recording);

    void setAside(const Recording& recording);
    void save(Take take);
    void useAsScripts();

    Editor& editor_;
    std::optional<Take> previous_;
    bool keeping_ = false; ///< The recording is on its way into the project, so dropping it loses nothing.
};

} // namespace tiltyard

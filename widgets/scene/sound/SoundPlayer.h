#pragma once

#include <QHash>
#include <QObject>
#include <QTemporaryDir>

#include <optional>

class QSoundEffect;

namespace tiltyard::scene {

struct SoundCue;
struct SceneSnapshot;

/// Plays the sounds of events. With no audio device, or built without Qt Multimedia, it does nothing.
class SoundPlayer {
public:
    /// Plays what has happened since `from`. The designer's own WAV files are looked for from `folder`.
    void play(const SceneSnapshot& snapshot, double from, const QString& folder);

private:
    static bool hasAudioDevice();
    QString fileOf(const SoundCue& cue, const QString& folder);
    void playFile(const QString& file, double loudness);

    std::optional<bool> hasDevice_; ///< Asked at the first sound, because asking starts the sound system.
    std::optional<QTemporaryDir> builtIn_;
    QObject voicesOwner_;
    QHash<QString, QList<QSoundEffect*>> voices_;
};

} // namespace tiltyard::scene

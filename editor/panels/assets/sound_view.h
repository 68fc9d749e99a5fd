// Shows a sound's waveform with its loop point, to be dragged, and plays it.
#pragma once

#include "core/authoring/audio/audition.h"
#include "core/authoring/checks/sound_profile.h"
#include "editor/forms/record_form.h"

#include <QTimer>

class QPushButton;

namespace gloam {

class SoundView : public QWidget {
    Q_OBJECT

public:
    /// `commit` gets edits of the Sound, and `onError` why it cannot be played.
    SoundView(std::function<void(const RecordEdit&)> commit, OnError onError);

    /// What is playing stops, if the file is another.
    void display(const Sound& sound);
    /// Plays it once, or stops what is playing.
    void toggleListening() { listen(m_role ? std::nullopt : std::optional(Audition::As::Effect)); }
    /// 0 until it has been decoded.
    double seconds() const { return m_profile.seconds; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QRectF waveRect() const;
    double xOf(double seconds) const;
    bool isOnLoopPoint(const QMouseEvent& event) const;
    void listen(std::optional<Audition::As> role);
    void paintWave(QPainter& painter) const;

    std::function<void(const RecordEdit&)> m_commit;
    OnError m_onError;
    QPushButton* m_once;
    QPushButton* m_looped;
    Sound m_sound;
    SoundProfile m_profile;
    Audition m_audition;
    std::optional<Audition::As> m_role; // while it plays
    QTimer m_playhead;
    bool m_holdsLoopPoint = false;
    bool m_hasEdited = false; // in this drag
    BackgroundJob m_profiling;
};

} // namespace gloam

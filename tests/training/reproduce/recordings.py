"""Simulated recordings, tagged event by event."""


def write_recordings(folder, count):
    """Simulate two residents, who each do two tasks of ten minutes with a sensor for each."""
    for day in range(1, count + 1):
        lines = []
        for second in range(0, 1_200, 10):
            who, state = second // 10 % 2 + 1, ("ON", "OFF")[second // 20 % 2]
            task = 2 * who - (second < 600)
            lines.append(
                f"2008-11-0{day} 10:{second // 60:02}:{second % 60:02} M0{task} {state} {who} {task}"
            )
        (folder / f"P0{day}.txt").write_text("\n".join(lines))
    return folder

//! Finding a line again in another version of its text.

/// How many lines above and below help to tell equal lines apart.
const CONTEXT: isize = 6;

/// Where a line of `old` is in `new`.
pub fn follow_line(old: &str, new: &str, line: usize) -> usize {
    beside_the_change(old.as_bytes(), new.as_bytes(), line)
        .unwrap_or_else(|| most_alike(old, new, line))
}

/// The quick answer, for a line that comes before all changes or after them.
fn beside_the_change(old: &[u8], new: &[u8], line: usize) -> Option<usize> {
    let breaks = |text: &[u8]| text.iter().filter(|&&byte| byte == b'\n').count();
    let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let (first, [old, new]) = (breaks(&old[..head]), [&old[head..], &new[head..]]);
    let ends = old.iter().rev().zip(new.iter().rev());
    let tail = ends.take_while(|(a, b)| a == b).count();
    let [removed, added] = [old, new].map(|text| breaks(&text[..text.len() - tail]));
    match line.checked_sub(first) {
        None => Some(line),
        Some(below) => (below > removed).then(|| line - removed + added),
    }
}

/// The equal line with the most equal neighbours. A line that was itself changed goes with the
/// nearest one that was not.
fn most_alike(old: &str, new: &str, line: usize) -> usize {
    let [old, new] = [old, new].map(|text| text.lines().map(str::trim).collect::<Vec<_>>());
    let weight = |by: isize| match by {
        0 => CONTEXT * CONTEXT + CONTEXT + 1,
        _ => CONTEXT + 1 - by.abs(),
    };
    let landmarks: Vec<(isize, &str)> = (-CONTEXT..=CONTEXT)
        .filter_map(|by| Some((by, *old.get(line.checked_add_signed(by)?)?)))
        .filter(|(_, text)| !text.is_empty())
        .collect();
    let likeness = |candidate: usize| -> isize {
        let agreeing = landmarks
            .iter()
            .filter(|(by, text)| new.get(candidate.wrapping_add_signed(*by)) == Some(text));
        agreeing.map(|&(by, _)| weight(by)).sum()
    };
    (0..new.len())
        .min_by_key(|&n| (-likeness(n), n.abs_diff(line)))
        .unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::follow_line;

    #[test]
    fn each_line_is_followed_past_an_insertion_or_a_deletion() {
        let lines = ["mov ax,1", "mov ax,12", "add ax,1", "nop", "ret"];
        for gap in 0..lines.len() {
            let long = lines.join("\n");
            let short = [&lines[..gap], &lines[gap + 1..]].concat().join("\n");
            for n in 0..lines.len() - 1 {
                let moved = n + usize::from(n >= gap);
                assert_eq!(follow_line(&short, &long, n), moved);
                assert_eq!(follow_line(&long, &short, moved), n);
            }
        }
    }
}

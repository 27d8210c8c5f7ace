pub fn solve(n: usize) -> u64 {
    let mut used = vec![false; n];
    let mut sums = vec![false; n];
    let mut diffs = vec![false; 2 * n];
    rec(0, &mut used, &mut sums, &mut diffs)
}

fn rec(i: usize, used: &mut Vec<bool>, sums: &mut Vec<bool>, diffs: &mut Vec<bool>) -> u64 {
    let n = used.len();
    if i == n {
        return 1;
    }
    let mut res = 0;
    for j in 0..n {
        if !used[j] && !sums[i + j] && !diffs[n + i - j] {
            used[j] = true;
            sums[i + j] = true;
            diffs[n + i - j] = true;
            res += rec(i + 1, used, sums, diffs);
            used[j] = false;
            sums[i + j] = false;
            diffs[n + i - j] = false;
        }
    }
    res
}

//! Solves linear equations whose matrix is symmetric and positive definite.

use crate::Budget;

/// The lower triangle `L` of a matrix `L Lᵀ`, row by row.
pub(crate) struct Cholesky {
    size: usize,
    lower: Vec<f64>,
}

/// Four sums side by side, which the compiler can vectorise without changing the result.
fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let sums =
        a.iter().zip(b).fold([0.0; 4], |sums, (a, b)| std::array::from_fn(|it| sums[it] + a[it] * b[it]));
    sums.iter().sum::<f64>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f64>()
}

impl Cholesky {
    /// Only the lower triangle of `matrix` is read.
    pub fn new(size: usize, mut matrix: Vec<f64>, budget: &mut Budget) -> Cholesky {
        budget.spend((size * size * size / 16) as u64);
        for row in 0..size {
            let (above, rest) = matrix.split_at_mut(row * size);
            for column in 0..row {
                let earlier = &above[column * size..];
                rest[column] = (rest[column] - dot(&rest[..column], &earlier[..column])) / earlier[column];
            }
            rest[row] = (rest[row] - dot(&rest[..row], &rest[..row])).max(f64::EPSILON).sqrt();
        }
        Cholesky { size, lower: matrix }
    }

    /// Replaces the right-hand side by the solution.
    pub fn solve(&self, vector: &mut [f64]) {
        let row = |index: usize| &self.lower[index * self.size..][..=index];
        for index in 0..self.size {
            vector[index] = (vector[index] - dot(&row(index)[..index], &vector[..index])) / row(index)[index];
        }
        for index in (0..self.size).rev() {
            vector[index] /= row(index)[index];
            let solved = vector[index];
            vector.iter_mut().zip(&row(index)[..index]).for_each(|(value, factor)| *value -= factor * solved);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_solution() {
        let size = 7;
        let at = |row: usize, column: usize| 1.0 / (1 + row.abs_diff(column)) as f64;
        let mut vector: Vec<f64> =
            (0..size).map(|row| (0..size).map(|it| at(row, it) * it as f64).sum()).collect();
        Cholesky::new(
            size,
            (0..size * size).map(|it| at(it / size, it % size)).collect(),
            &mut Budget::new(0),
        )
        .solve(&mut vector);
        assert!(
            vector.iter().enumerate().all(|(index, value)| (value - index as f64).abs() < 1e-9),
            "{vector:?}"
        );
    }
}

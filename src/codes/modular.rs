//! Polynomials whose coefficients are remainders modulo a small prime.

/// The coefficients, the constant first, with no zero at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Polynomial {
    pub coefficients: Vec<usize>,
    modulus: usize,
}

impl Polynomial {
    pub(super) fn new(coefficients: impl IntoIterator<Item = usize>, modulus: usize) -> Self {
        let mut coefficients: Vec<usize> = coefficients.into_iter().map(|coefficient| coefficient % modulus).collect();
        while coefficients.last() == Some(&0) {
            coefficients.pop();
        }
        Self { coefficients, modulus }
    }

    /// The one that is zero at these places and nowhere else, with 1 as its highest coefficient.
    pub(super) fn with_roots(roots: impl Iterator<Item = usize>, modulus: usize) -> Self {
        roots.fold(Self::new([1], modulus), |product, root| product.times(&Self::new([modulus - root, 1], modulus)))
    }

    /// The one of lowest degree through these points, by Lagrange's formula.
    pub(super) fn through(points: &[(usize, usize)], modulus: usize) -> Self {
        let mut sum = Self::new([], modulus);
        for &(x, y) in points {
            let basis = Self::with_roots(points.iter().map(|point| point.0).filter(|&other| other != x), modulus);
            let negated_scale = (modulus - y) * inverse(basis.at(x), modulus);
            sum = sum.minus(&basis.times(&Self::new([negated_scale], modulus)));
        }
        sum
    }

    /// One more than the degree, and 0 for the zero polynomial.
    pub(super) fn len(&self) -> usize {
        self.coefficients.len()
    }

    pub(super) fn at(&self, x: usize) -> usize {
        self.coefficients.iter().rev().fold(0, |value, coefficient| (value * x + coefficient) % self.modulus)
    }

    pub(super) fn minus(&self, other: &Self) -> Self {
        let term = |of: &Self, power: usize| of.coefficients.get(power).copied().unwrap_or(0);
        let powers = 0..self.len().max(other.len());
        Self::new(powers.map(|power| term(self, power) + self.modulus - term(other, power)), self.modulus)
    }

    pub(super) fn times(&self, other: &Self) -> Self {
        let mut product = vec![0; self.len() + other.len()];
        for (i, a) in self.coefficients.iter().enumerate() {
            for (j, b) in other.coefficients.iter().enumerate() {
                product[i + j] += a * b;
            }
        }
        Self::new(product, self.modulus)
    }

    /// The quotient and the remainder. The divisor is not zero.
    pub(super) fn divide(&self, divisor: &Self) -> (Self, Self) {
        let scale = inverse(divisor.coefficients[divisor.len() - 1], self.modulus);
        let mut quotient = vec![0; self.len()];
        let mut left = self.clone();
        while left.len() >= divisor.len() {
            let power = left.len() - divisor.len();
            quotient[power] = left.coefficients[left.len() - 1] * scale;
            let term = Self::new(std::iter::repeat_n(0, power).chain([quotient[power]]), self.modulus);
            left = left.minus(&divisor.times(&term));
        }
        (Self::new(quotient, self.modulus), left)
    }
}

fn inverse(number: usize, modulus: usize) -> usize {
    (1..modulus).find(|other| number * other % modulus == 1).expect("a prime gives every number but 0 an inverse")
}

mod games;
mod grades;
mod reasons;
